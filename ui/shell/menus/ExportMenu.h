#pragma once

#include "model/live/AppState.h"
#include "ui/saving/WebPage.h"

#include <QMenu>

// File > Export.

namespace disenib {

// It exports the metrics, the codes, the model and the replay.
QMenu* makeExportMenu(AppState& state, QWidget* window);

} // namespace disenib
