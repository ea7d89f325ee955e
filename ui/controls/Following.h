#pragma once

#include "model/live/LatentEditor.h"
#include "ui/words/Wording.h"
#include "widgets/parts/Events.h"

#include <QTimer>

// Ways for a widget to keep in step with the open run, on the GUI thread. ViewUpdater is for slower work.

namespace disenib {

// Calls `show` now, and for each new run, with the words that suit its data.
void followWording(const Session& session, QObject* owner, const Wording& wording,
                   const std::function<void(const QString&)>& show);

// From the next run on, `widget` is shown only if the run's data meets `needs`.
void showOnlyFor(Needs needs, const LatentEditor& editor, QWidget* widget);

// Calls `redraw` when `view` is shown, and while it is visible at most once in `milliseconds` after a signal.
template <typename Sender, typename Signal>
void redrawOn(const Sender* sender, Signal changed, QWidget* view, int milliseconds,
              const std::function<void()>& redraw) {
    auto* timer = new QTimer(view);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, view, redraw);
    QObject::connect(sender, changed, view, [=] {
        if (view->isVisible() && !timer->isActive()) {
            timer->start(milliseconds);
        }
    });
    onShow(view, [timer] { timer->start(0); });
}

} // namespace disenib
