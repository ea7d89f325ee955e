#pragma once

#include "model/core/Dataset.h"
#include "model/core/Progress.h"

#include <QString>

namespace disenib {

inline constexpr const char* builtInData = "mnist-sample";

// `location` is a name or a path. Throws Error, naming the file and the cause.
Dataset loadDataset(const QString& location, const Progress& progress = ignoreProgress);

} // namespace disenib
