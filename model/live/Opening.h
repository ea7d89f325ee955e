#pragma once

#include "model/run/Engine.h"

#include <QString>

// Opening a run together with its data, for the window and the command line.

namespace disenib {

// The run's data: `current` if that is it, and otherwise from where the run last found it. Throws Error.
DatasetPtr dataOf(const Run& run, const DatasetPtr& current = {}, const Progress& progress = ignoreProgress);

// `run`, with the gallery that its data gives.
Run withGallery(Run run, const Dataset& data);

// Reads a run whose networks will be used, and tries them. A compact copy gets its gallery from its data, which `data`
// may offer and is then set to. Any thread may call it. Throws Error.
Run openRun(const Engine& engine, const QString& path, DatasetPtr& data, const Progress& progress = ignoreProgress);
Run openRun(const Engine& engine, const QString& path);

} // namespace disenib
