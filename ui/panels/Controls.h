#pragma once

#include "model/live/AppState.h"
#include "model/runs/Messages.h"
#include "ui/words/Formats.h"
#include "ui/panels/ViewUpdater.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Card.h"

#include <QCheckBox>

namespace disenib {

// Controls that several pages share. Each stays in step with the editor.
QCheckBox* makeSwitch(LatentEditor& editor, const QString& text, const QString& tip, bool Choices::*choice);

QToolButton* makeResetButton(LatentEditor& editor);

// Calls `show` now, and for each new run, with the words that suit its data.
void followWording(const Session& session, QObject* owner, const Wording& wording,
                   const std::function<void(const QString&)>& show);

// Keeps a property of `widget` in state.view, so that the widget that replaces it starts the same.
template <typename Widget, typename Signal>
void remember(AppState& state, const QString& key, Widget* widget, const char* property, Signal changed) {
    if (state.view.contains(key)) {
        widget->setProperty(property, state.view[key]);
    }
    QObject::connect(widget, changed, &state, [=, &state] { state.view[key] = widget->property(property); });
}

// A choice that the next window should start with too. It holds in this one even where nothing can be written to disk.
void storeChoice(AppState& state, const QString& key, const QVariant& value);
QVariant storedChoice(const AppState& state, const QString& key);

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

// Wraps a named control, so that a lesson's step can do without it. The control still shows and hides itself.
QWidget* optionalInLessons(QWidget* control);
// The wrappers inside `content`, by the names of their controls.
QMultiMap<QString, QWidget*> optionalParts(const QWidget* content);

// Turns the grids to their next classes. It hides while they show them all.
QToolButton* makeClassPager(LatentEditor& editor);

// Offers held-out images, and the source, in a pop-up at `place` on the screen. Of rows it takes the next.
void chooseImage(LatentEditor& editor, QWidget* parent, QPoint place, const std::function<void(const Sample&)>& use);

} // namespace disenib
