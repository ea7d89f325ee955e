#pragma once

#include "model/live/AppState.h"

#include <QMenu>

namespace disenib {

// Says what an export holds, and asks whether `count` of the run's samples go into it. Only public ones do unasked.
void askForSamples(QWidget* window, const Run& run, const QString& title, const QString& text, int count,
                   const std::function<void(bool)>& save);

// File > Share as a Web Page.
QAction* makeShareAction(AppState& state, QWidget* window);

// File > Export: the metrics, the codes, the model and the replay.
QMenu* makeExportMenu(AppState& state, QWidget* window);

} // namespace disenib
