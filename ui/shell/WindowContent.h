#pragma once

#include "model/lessons/LessonPlayer.h"
#include "ui/shell/PageStack.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/menus/FileCommands.h"
#include "ui/shell/phones/PageServer.h"

#include <QMenuBar>
#include <QScrollArea>

// All that is inside the window.

namespace disenib {

class TransportBar;

// The menus, bars and pages for one AppState and one set of preferences.
// It keeps nothing that the user has chosen, so the window replaces it when either changes.
class WindowContent : public QWidget {
    Q_OBJECT

public:
    // With a player, `state` is the player's.
    WindowContent(AppState& state, LessonPlayer* player, PageServer& server, const Preferences& preferences);
    ~WindowContent() override;

    [[nodiscard]] FileCommands& files() { return m_files; }
    [[nodiscard]] PageStack& pages() const { return *m_pages; }
    [[nodiscard]] LessonTargets lessonTargets() const;

signals:
    void preferencesChosen(const disenib::Preferences& preferences);
    void lessonChosen(const QString& path); // empty to leave it
    void lessonFinished();

private:
    QMenuBar* makeMenuBar(const TransportBar& transport, const Preferences& preferences);
    QMenu* makeLessonsMenu();
    // All that is under the menus. The pages go into `middle`, which has room for a lesson's panel beside them.
    QWidget* makeScrolledContent(TransportBar* transport, QHBoxLayout* middle);
    TransportBar* makeTransportBar(bool offersData);
    void addMessageArea(QVBoxLayout* column);
    QWidget* makeTimelineBar();
    QWidget* makeLessonPanel(LessonPlayer& player);
    void keepFocusOnClicks();
    void hideDetails();

    void openColouredDigits(double agreement);
    void trainAndShowTwins();
    void showAuditOf(const QString& location, const DataOptions& options);

    AppState& m_state;
    FileCommands m_files;
    PanelContext m_context;
    PageStack* m_pages;
    QScrollArea* m_scroll = new QScrollArea;
};

} // namespace disenib
