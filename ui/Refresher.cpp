#include "ui/Refresher.h"

#include <QEvent>

namespace disenib {

Refresher::Refresher(QWidget* view, Workbench& workbench, Follows follows, Work work, const Apply& empty)
    : QObject(view), m_view(view), m_workbench(workbench), m_follows(follows), m_work(std::move(work)) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(120);
    view->installEventFilter(this);
    connect(&m_rest, &QTimer::timeout, this, &Refresher::refresh);
    connect(&workbench, &Workbench::changed, this, &Refresher::refresh);
    connect(&workbench, &Workbench::cleared, this, [this, empty] {
        m_worker.cancel();
        m_last = {};
        empty();
    });
}

bool Refresher::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        QTimer::singleShot(0, this, &Refresher::refresh);
    }
    return false;
}

void Refresher::refresh() {
    const Selection& now = m_workbench.selection();
    if (!now.scene || !m_view->isVisible() || !m_view->isEnabled() || m_rest.isActive()) {
        return;
    }
    if (now.scene == m_last.scene && static_cast<const Choices&>(now) == static_cast<const Choices&>(m_last) &&
        now.run->directionNames == m_last.run->directionNames &&
        (m_follows == Follows::Choices || now.codes == m_last.codes)) {
        return;
    }
    m_last = now;
    m_worker.submitLatest([this, now](const Worker::Job& job) { job.reply(m_work(now)); },
                          [this](const QString& problem) { emit m_workbench.failed(problem); });
    if (m_follows == Follows::Steering) {
        m_rest.start();
    }
}

} // namespace disenib
