#pragma once

#include "app/Commands.h"

namespace disenib {

// The part of `export` that draws. It needs a QApplication.
QList<QCommandLineOption> figureOptions();
QString figureHelp();

// Throws UsageError unless the figure's flags fit together. It reads no file.
void checkFigureFlags(const Flags& flags);
void exportFigure(const Engine& engine, const Run& run, const Flags& flags);

} // namespace disenib
