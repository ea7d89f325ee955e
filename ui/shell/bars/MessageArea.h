#pragma once

#include "model/live/AppState.h"
#include "ui/shell/menus/FileCommands.h"

#include <QVBoxLayout>

// The banners under the toolbar.

namespace disenib {

class Banner;

// The open run's warnings. They go below the page, so that the switch that caused one stays under the pointer.
QWidget* makeWarnings(AppState& state);

// It has the welcome, problems, notices, missing data, and offers.
class MessageArea : public QVBoxLayout {
    Q_OBJECT

public:
    MessageArea(AppState& state, FileCommands& files);

    void setLivePageShown(bool isShown); // the welcome belongs to that page

signals:
    void firstLessonChosen();
    void twinsChosen();

private:
    Banner* addBanner(const char* name);
    void addMessage();
    void addWelcome();
    void addTwinsOffer();
    void addRecoveryOffer(Document& document, FileCommands& files);
    void addDataRequest(Session& session, FileCommands& files);
    void refreshWelcome();
    void refreshTwinsOffer(Banner* offer);

    AppState& m_state;
    Banner* m_welcome = nullptr; // a lesson has none
    bool m_isLivePageShown = true;
};

} // namespace disenib
