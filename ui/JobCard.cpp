#include "ui/JobCard.h"

#include "ui/Theme.h"

namespace disenib {

QString protocolName(Protocol protocol) {
    return protocol == Protocol::Standard ? JobCard::tr("standard protocol") : JobCard::tr("authors' protocol");
}

JobCard::JobCard(Workbench& workbench, Exporter& exporter, const QString& name, const QString& title,
                 const QString& hint)
    : Card(title, hint), m_workbench(workbench), m_progress(slimProgressBar()), m_button(toolButton({}, {})) {
    setObjectName(name);
    m_plot->setObjectName(name + "Plot");
    m_finding->setObjectName(name + "Finding");
    m_button->setObjectName(name + "Button");
    m_finding->setWordWrap(true);
    m_stamp->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_stamp, 3);
    footer->addWidget(m_progress, 1);
    body()->addWidget(m_plot, 1);
    body()->addWidget(m_finding);
    body()->addLayout(footer);
    addToHeader(m_button);
    exporter.offerView(this, name, m_plot);
    stop();

    connect(m_button, &QToolButton::clicked, this, [this] { isMeasuring() ? stop() : measure(); });
    connect(&workbench, &Workbench::changed, this, &JobCard::follow);
    connect(&workbench.session(), &Session::changed, this, &JobCard::follow);
    connect(&workbench, &Workbench::cleared, this, [this] {
        stop();
        m_measured = {};
        m_stamp->clear();
        clearResults();
    });
}

void JobCard::clearResults() {
    m_plot->setChart({});
    m_finding->clear();
}

void JobCard::showEvent(QShowEvent* /*event*/) {
    follow();
}

void JobCard::follow() {
    const Selection& now = m_workbench.selection();
    if (!isVisible() || !now.scene) {
        return;
    }
    const auto& [state, protocol, onAllImages] = m_measured;
    const bool rests = !m_workbench.session().isBusy() && now.scene->state == m_workbench.session().viewedState();
    if (!state || protocol != now.attack.protocol || onAllImages != now.onAllImages ||
        (rests && state != now.scene->state)) {
        measure();
    }
}

void JobCard::measure() {
    const Selection& now = m_workbench.selection();
    if (!now.scene) {
        return;
    }
    const DatasetPtr& all = m_workbench.session().data();
    const Subject subject{now, all, now.onAllImages && all ? all->test : now.run->liveSample(), now.attack.protocol};
    m_measured = {now.scene->state, subject.protocol, now.onAllImages};
    clearResults();
    m_stamp->setText(tr("%1, step %2").arg(protocolName(subject.protocol), formatCount(now.scene->state->step)));
    m_plot->setAccessibleName(tr("%1: %2").arg(accessibleName(), m_stamp->text()));
    m_worker.cancel();
    m_worker.submit(
        [this, subject, work = job()](const Worker::Job& job) {
            // A reply replaces the one before it, so each carries the latest results too.
            std::function<void()> show = [] {};
            int percent = 0;
            const auto reply = [&](bool isLast) {
                job.reply([this, isLast, percent, show] {
                    show();
                    isLast ? stop() : m_progress->setValue(percent * m_progress->maximum() / 100);
                });
            };
            const auto publish = [&](const std::function<void()>& results) {
                show = [results, once = std::make_shared<std::once_flag>()] { std::call_once(*once, results); };
                reply(false);
            };
            work(subject, publish, [&, check = job.progress()](double fraction) {
                check(fraction);
                if (const int reached = static_cast<int>(100 * fraction); std::exchange(percent, reached) != reached) {
                    reply(false);
                }
            });
            reply(true);
        },
        [this](const QString& problem) {
            stop();
            m_finding->setText(problem);
        });
    m_progress->setValue(0);
    m_progress->show();
    m_button->setText(tr("Cancel"));
    m_button->setToolTip(tr("Stop measuring."));
}

void JobCard::stop() {
    m_worker.cancel();
    m_progress->hide();
    m_button->setText(tr("Measure"));
    m_button->setToolTip(tr("Measure the model as it is now."));
}

} // namespace disenib
