#pragma once

#include "model/live/AppState.h"

#include <QMenu>

namespace disenib {

// File > Export: the metrics, the latents and the replay.
QMenu* makeExportMenu(AppState& state, QWidget* window);

} // namespace disenib
