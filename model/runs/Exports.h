#pragma once

#include "model/core/Engine.h"

#include <QString>

namespace disenib {

// docs/commands.md lists the columns and keys. A failed export throws Error and leaves no partial file.
void exportMetrics(const QString& path, const Run& run);
void exportLatents(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                   const Progress& progress = ignoreProgress);

// Quoted, and if a spreadsheet would run it as a formula, with an apostrophe in front.
QString csvText(QString text);

} // namespace disenib
