#include "ui/panels/ViewUpdater.h"

#include "widgets/frames/Card.h"

namespace disenib {

ViewUpdater::ViewUpdater(QWidget* view, LatentEditor& editor, Follows follows, Work work, const JobQueue::Reply& empty)
    : QObject(view), m_view(view), m_editor(editor), m_follows(follows), m_work(std::move(work)) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(120);
    onShow(view, [this] { QTimer::singleShot(0, this, &ViewUpdater::refresh); });
    connect(&m_rest, &QTimer::timeout, this, &ViewUpdater::refresh);
    connect(&m_jobs, &JobQueue::failed, &editor, &LatentEditor::failed);
    // Queued, so that the panel has first been disabled if the representation lacks what it needs.
    connect(&editor, &LatentEditor::changed, this, &ViewUpdater::refresh, Qt::QueuedConnection);
    connect(&editor, &LatentEditor::cleared, this, [this, empty] {
        m_jobs.cancel();
        m_last = {};
        empty();
    });
}

void ViewUpdater::refresh() {
    const Selection& now = m_editor.selection();
    if (!now.representation || !m_view->isVisible() || !m_view->isEnabled() || m_rest.isActive()) {
        return;
    }
    if (now.representation == m_last.representation && now.data == m_last.data &&
        static_cast<const Choices&>(now) == static_cast<const Choices&>(m_last) &&
        now.run->directionNames == m_last.run->directionNames &&
        (m_follows == Follows::Choices || now.codes == m_last.codes)) {
        return;
    }
    m_last = now;
    m_jobs.submitLatest([this, now](const JobQueue::Job& /*job*/) { return m_work(now); });
    if (m_follows == Follows::Steering) {
        m_rest.start();
    }
}

} // namespace disenib
