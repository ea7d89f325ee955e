#pragma once

#include "model/live/Workbench.h"

#include <QTimer>
#include <QWidget>

namespace disenib {

enum class Follows : std::uint8_t {
    Choices,  // the scene, and what the user has picked
    Steering, // the sliders too, a few times a second
    EachMove, // the sliders too, without delay
};

// Keeps a view up to date with the workbench on a worker of its own, and only while the view is visible.
class Refresher : public QObject {
    Q_OBJECT

public:
    // `make` runs on the worker with a selection that has a scene, and must not touch the view. `show` runs on the
    // GUI thread with its result, or with an empty one when the run is replaced. The view owns the refresher.
    template <typename Make, typename Show>
    static void attach(QWidget* view, Workbench& workbench, Follows follows, const Make& make, const Show& show) {
        const auto work = [make, show](const Selection& selection) -> Apply {
            return [show, result = make(selection)] { show(result); };
        };
        new Refresher(view, workbench, follows, work, [show] { show(std::invoke_result_t<Make, Selection>{}); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Apply = std::function<void()>;
    using Work = std::function<Apply(const Selection&)>;

    Refresher(QWidget* view, Workbench& workbench, Follows follows, Work work, const Apply& empty);
    void refresh();

    QWidget* m_view;
    Workbench& m_workbench;
    Follows m_follows;
    Work m_work;
    Selection m_last;
    QTimer m_rest;
    Worker m_worker;
};

} // namespace disenib
