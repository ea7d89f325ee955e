#pragma once

#include "model/live/AppState.h"

// Keeps the user's choices while the widgets are rebuilt, as they are when the language or the look changes.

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

} // namespace disenib
