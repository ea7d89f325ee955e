#pragma once

#include "model/live/LatentEditor.h"

#include <QTimer>
#include <QWidget>

// Keeps a view up to date where its content is too slow to make on the GUI thread.

namespace disenib {

enum class Follows : std::uint8_t {
    Choices,  // the representation, and what the user has picked
    Steering, // the sliders too, a few times a second
    EachMove, // the sliders too, without delay
};

// Keeps a view up to date with the editor on a worker, and only while the view is visible.
class ViewUpdater : public QObject {
    Q_OBJECT

public:
    // `make` runs on that worker with a selection that has a representation, and must not touch the view. `show` runs
    // on the GUI thread with its result, or with an empty one when the run is replaced. The view owns the updater.
    template <typename Make, typename Show>
    static void attach(QWidget* view, LatentEditor& editor, Follows follows, const Make& make, const Show& show) {
        using Result = std::invoke_result_t<Make, Selection>;
        const Work work = [make, show](const Selection& selection) -> JobQueue::Reply {
            const Result result = make(selection);
            return [show, result] { show(result); };
        };
        const JobQueue::Reply showEmpty = [show] { show(Result{}); };
        new ViewUpdater(view, editor, follows, work, showEmpty);
    }

private:
    using Work = std::function<JobQueue::Reply(const Selection&)>;

    ViewUpdater(QWidget* view, LatentEditor& editor, Follows follows, Work work, const JobQueue::Reply& showEmpty);
    [[nodiscard]] bool hasRequested(const Selection& selection) const;
    void refresh();

    QWidget* m_view;
    LatentEditor& m_editor;
    Follows m_follows;
    Work m_work;
    Selection m_last; // that a job was last started for
    QTimer m_rest;    // no job starts while it runs
    JobQueue m_jobs;
};

} // namespace disenib
