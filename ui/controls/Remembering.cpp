#include "ui/controls/Remembering.h"

#include <QSettings>

// Keeps the user's choices while the widgets are rebuilt.

namespace disenib {

void storeChoice(AppState& state, const QString& key, const QVariant& value) {
    state.view[key] = value;
    QSettings().setValue(key, value);
}

QVariant storedChoice(const AppState& state, const QString& key) {
    return state.view.contains(key) ? state.view[key] : QSettings().value(key);
}

} // namespace disenib
