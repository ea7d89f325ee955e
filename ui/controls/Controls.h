#pragma once

#include "model/live/AppState.h"
#include "model/storage/Messages.h"
#include "ui/controls/Following.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/words/Formats.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Card.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QMultiMap>
#include <QWidget>

// Controls that several pages share, and the helpers that hide them or remember their state.
namespace disenib {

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

// Wraps a named control. A lesson hides the wrapper, so the control can still show and hide itself.
QWidget* optionalInLessons(QWidget* control);
QWidget* controlIn(const QWidget* wrapper);
// The wrappers inside `content`, by the names of their controls.
QMultiMap<QString, QWidget*> optionalParts(const QWidget* content);

// A box that shows and sets one of the editor's choices.
QCheckBox* makeSwitch(LatentEditor& editor, const QString& text, const QString& tip, bool Choices::*choice);

// DisenIB has the id 0, and the bottleneck 1. The group's parent is the widget that holds the two.
QButtonGroup* makeObjectiveButtons(const QString& name);

QToolButton* makeResetButton(LatentEditor& editor);

// Turns the grids to their next classes. It hides while they show them all.
QToolButton* makeClassPager(LatentEditor& editor);

} // namespace disenib
