#include "ui/shell/bars/TimelineBar.h"

#include "ui/controls/Theme.h"
#include "widgets/frames/Card.h"
#include "widgets/values/ValueSlider.h"

#include <QKeyEvent>
#include <QPushButton>

// Moves the session's viewed moment, by hand or as a replay.

namespace disenib {

TimelineBar::TimelineBar(Session& session)
    : m_session(session), m_play(new QPushButton), m_slider(new ValueSlider(neutralColour)), m_place(plainLabel()),
      m_live(new QPushButton(tr("Live"))), m_fork(new QPushButton(tr("Fork from here"))) {
    m_play->setObjectName("play");
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->installEventFilter(this);
    m_live->setObjectName("live");
    m_fork->setObjectName("fork");
    constexpr int widestStep = 88888;
    m_place->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Viewing step %1").arg(formatCount(widestStep))));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("Timeline")));
    row->addWidget(m_play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_place);
    row->addWidget(m_live);
    row->addWidget(m_fork);

    constexpr int millisecondsPerSnapshot = 300;
    m_player.setInterval(millisecondsPerSnapshot);
    connect(&m_player, &QTimer::timeout, this, &TimelineBar::viewLater);
    connect(m_play, &QPushButton::clicked, this, &TimelineBar::togglePlay);
    connect(m_slider, &ValueSlider::moved, this, &TimelineBar::scrubTo);
    connect(m_slider, &QSlider::sliderReleased, this, &TimelineBar::refresh);
    connect(m_live, &QPushButton::clicked, &session, &Session::viewLive);
    connect(m_fork, &QPushButton::clicked, this, [this] {
        m_player.stop();
        refresh();
        emit forkRequested();
    });
    connect(&session, &Session::viewChanged, this, &TimelineBar::refresh);
    refresh();
}

// The arrow keys go from snapshot to snapshot. A small even step would snap back to where it began.
bool TimelineBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Left:
        viewEarlier();
        return true;
    case Qt::Key_Right:
        viewLater();
        return true;
    default:
        return false;
    }
}

void TimelineBar::scrubTo(double step) {
    m_player.stop();
    if (m_slider->value() == m_slider->maximum()) {
        m_session.viewLive();
    } else {
        m_session.viewMoment(qRound(step));
    }
}

void TimelineBar::togglePlay() {
    if (m_player.isActive()) {
        m_player.stop();
    } else {
        if (m_session.isLive()) {
            m_session.viewMoment(0);
        }
        m_player.start();
    }
    refresh();
}

void TimelineBar::viewEarlier() {
    const StatePtr viewed = m_session.viewedState();
    if (!viewed) {
        return;
    }
    int earlier = 0;
    for (const StatePtr& snapshot : m_session.run()->snapshots) {
        if (snapshot->step < viewed->step) {
            earlier = snapshot->step;
        }
    }
    m_session.viewMoment(earlier);
}

void TimelineBar::viewLater() {
    const StatePtr viewed = m_session.viewedState();
    if (!viewed) {
        return;
    }
    const std::vector<StatePtr>& snapshots = m_session.run()->snapshots;
    const auto next = std::ranges::upper_bound(snapshots, viewed->step, {}, &State::step);
    if (snapshots.end() - next > 1) {
        m_session.viewMoment((*next)->step);
    } else {
        m_session.viewLive();
    }
}

void TimelineBar::offer(QWidget* control, const QString& help, const QString& whyNot) {
    const RunPtr& run = m_session.run();
    QString reason = whyNot;
    if (!run || run->snapshots.size() <= 1) {
        const bool keepsNoPast = run && !run->canContinue();
        reason = keepsNoPast ? tr("This run keeps no past. Press Train to make one that does.")
                             : tr("Train first: there is no past yet.");
    }
    control->setEnabled(reason.isEmpty());
    control->setToolTip(plainTip(reason.isEmpty() ? help : reason));
}

void TimelineBar::refresh() {
    const bool isLive = m_session.isLive();
    if (isLive) {
        m_player.stop();
    }
    offer(m_play, tr("Replay the training."));
    offer(m_slider, tr("Drag to see the model as it was. Training goes on undisturbed."));
    offer(m_live, tr("Return to the latest model."), isLive ? tr("You are looking at the latest model.") : QString());
    offer(m_fork, tr("Continue from this moment with other settings, beside the original's curves."),
          isLive ? tr("First drag the timeline back to a moment.") : QString());
    m_play->setText(m_player.isActive() ? tr("Stop") : tr("Replay"));

    const int viewed = m_session.viewedState() ? m_session.viewedState()->step : 0;
    m_place->setText((isLive ? tr("Latest, step %1") : tr("Viewing step %1")).arg(formatCount(viewed)));
    QList<double> ticks;
    int latest = 0;
    if (const RunPtr& run = m_session.run()) {
        latest = run->step();
        for (const StatePtr& snapshot : run->snapshots) {
            ticks << snapshot->step;
        }
    }
    m_slider->setTicks(ticks);
    m_slider->display(0, std::max(1, latest), viewed, 0);
}

} // namespace disenib
