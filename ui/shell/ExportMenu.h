#pragma once

#include "model/live/AppState.h"

#include <QMenu>

namespace disenib {

// File > Share as a Web Page.
QAction* makeShareAction(AppState& state, QWidget* window);

// File > Export: the metrics, the codes, the model and the replay.
QMenu* makeExportMenu(AppState& state, QWidget* window);

} // namespace disenib
