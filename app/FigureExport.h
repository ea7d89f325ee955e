#pragma once

#include "app/Flags.h"
#include "model/run/Engine.h"

// The part of `export` that draws a figure. It needs a QApplication.
namespace disenib {

QList<QCommandLineOption> figureOptions();
QString figureHelp();

// Throws UsageError unless the figure's flags fit together. It reads no file.
void checkFigureFlags(const Flags& flags);
void exportFigure(const Engine& engine, const Run& run, const Flags& flags);

} // namespace disenib
