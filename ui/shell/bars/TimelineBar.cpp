#include "ui/shell/bars/TimelineBar.h"

#include "ui/panels/Theme.h"
#include "widgets/frames/Card.h"
#include "widgets/values/ValueSlider.h"

#include <QKeyEvent>
#include <QPushButton>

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
    m_place->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Viewing step %1").arg(formatCount(88888))));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("Timeline")));
    row->addWidget(m_play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_place);
    row->addWidget(m_live);
    row->addWidget(m_fork);

    m_player.setInterval(300);
    connect(&m_player, &QTimer::timeout, this, [this] { moveBy(1); });
    connect(m_play, &QPushButton::clicked, this, &TimelineBar::togglePlay);
    connect(m_slider, &ValueSlider::moved, this, [this](double step) {
        m_player.stop();
        m_slider->value() == m_slider->maximum() ? m_session.viewLive() : m_session.viewMoment(qRound(step));
    });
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
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right) {
        return false;
    }
    moveBy(key == Qt::Key_Left ? -1 : 1);
    return true;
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

void TimelineBar::moveBy(int direction) {
    if (!m_session.viewedState()) {
        return;
    }
    const std::vector<StatePtr>& snapshots = m_session.run()->snapshots;
    const int now = m_session.viewedState()->step;
    const auto next = std::ranges::upper_bound(snapshots, now, {}, &State::step);
    const auto here = std::ranges::lower_bound(snapshots, now, {}, &State::step);
    if (direction < 0) {
        m_session.viewMoment(here == snapshots.begin() ? 0 : (*(here - 1))->step);
    } else if (snapshots.end() - next > 1) {
        m_session.viewMoment((*next)->step);
    } else {
        m_session.viewLive();
    }
}

void TimelineBar::refresh() {
    const RunPtr& run = m_session.run();
    const bool hasPast = run && run->snapshots.size() > 1;
    const bool isLive = m_session.isLive();
    if (isLive) {
        m_player.stop();
    }
    const QString noPast = run && !run->canContinue() ? tr("This run keeps no past. Press Train to make one that does.")
                                                      : tr("Train first: there is no past yet.");
    const auto offer = [&](QWidget* control, bool applies, const QString& help, const QString& whyNot = {}) {
        control->setEnabled(hasPast && applies);
        control->setToolTip(plainTip(!hasPast ? noPast : applies ? help : whyNot));
    };
    offer(m_play, true, tr("Replay the training."));
    offer(m_slider, true, tr("Drag to see the model as it was. Training goes on undisturbed."));
    offer(m_live, !isLive, tr("Return to the latest model."), tr("You are looking at the latest model."));
    offer(m_fork, !isLive, tr("Continue from this moment with other settings, beside the original's curves."),
          tr("First drag the timeline back to a moment."));
    m_play->setText(m_player.isActive() ? tr("Stop") : tr("Replay"));

    const int viewed = m_session.viewedState() ? m_session.viewedState()->step : 0;
    m_place->setText((isLive ? tr("Latest, step %1") : tr("Viewing step %1")).arg(formatCount(viewed)));
    QList<double> ticks;
    for (const StatePtr& snapshot : run ? run->snapshots : std::vector<StatePtr>{}) {
        ticks << snapshot->step;
    }
    m_slider->setTicks(ticks);
    m_slider->display(0, std::max(1, run ? run->step() : 0), viewed, 0);
}

} // namespace disenib
