#pragma once

#include "model/live/Session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

// The timeline under the pages.

namespace disenib {

class ValueSlider;

// Scrubs and replays the run's snapshots.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Session& session);

signals:
    void forkRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void togglePlay();
    void scrubTo(double step);
    void viewEarlier();
    void viewLater(); // the last snapshot gives way to the live model
    // Enables the control if the run has a past and `whyNot` is empty. Its tooltip has the help, or else the reason.
    void offer(QWidget* control, const QString& help, const QString& whyNot = {});
    void refresh();

    Session& m_session;
    QPushButton* m_play;
    ValueSlider* m_slider;
    QLabel* m_place;
    QPushButton* m_live;
    QPushButton* m_fork;
    QTimer m_player;
};

} // namespace disenib
