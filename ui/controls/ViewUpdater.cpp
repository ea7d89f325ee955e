#include "ui/controls/ViewUpdater.h"

#include "widgets/parts/Events.h"

// Keeps a view up to date on a worker.

namespace disenib {

ViewUpdater::ViewUpdater(QWidget* view, LatentEditor& editor, Follows follows, Work work,
                         const JobQueue::Reply& showEmpty)
    : QObject(view), m_view(view), m_editor(editor), m_follows(follows), m_work(std::move(work)) {
    constexpr int restMilliseconds = 120;
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    onShow(view, [this] { QTimer::singleShot(0, this, &ViewUpdater::refresh); });
    connect(&m_rest, &QTimer::timeout, this, &ViewUpdater::refresh);
    connect(&m_jobs, &JobQueue::failed, &editor, &LatentEditor::failed);
    // Queued, so that the panel has first been disabled if the representation lacks what it needs.
    connect(&editor, &LatentEditor::changed, this, &ViewUpdater::refresh, Qt::QueuedConnection);
    connect(&editor, &LatentEditor::cleared, this, [this, showEmpty] {
        m_jobs.cancel();
        m_last = {};
        showEmpty();
    });
}

// Whether the last job was for the same selection, as far as the view follows it.
bool ViewUpdater::hasRequested(const Selection& selection) const {
    if (selection.representation != m_last.representation || selection.data != m_last.data) {
        return false;
    }
    const Choices& choices = selection;
    const Choices& lastChoices = m_last;
    if (choices != lastChoices || selection.run->directionNames != m_last.run->directionNames) {
        return false;
    }
    return m_follows == Follows::Choices || selection.codes == m_last.codes;
}

void ViewUpdater::refresh() {
    const Selection& now = m_editor.selection();
    const bool isInUse = m_view->isVisible() && m_view->isEnabled();
    if (!now.representation || !isInUse || m_rest.isActive() || hasRequested(now)) {
        return;
    }
    m_last = now;
    m_jobs.submitLatest([work = m_work, now](const JobQueue::Job& /*job*/) { return work(now); });
    if (m_follows == Follows::Steering) {
        m_rest.start();
    }
}

} // namespace disenib
