#pragma once

#include "model/live/Session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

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
    // To the next snapshot or the one before. Past the last, it goes live.
    void moveBy(int direction);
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
