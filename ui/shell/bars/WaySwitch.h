#pragma once

#include "model/live/AppState.h"

#include <QWidget>

// The toolbar's switch "Keep t and s apart".

namespace disenib {

// Chooses among the three ways to keep t and s apart. It is hidden for a baseline.
QWidget* makeWaySwitch(AppState& state);

} // namespace disenib
