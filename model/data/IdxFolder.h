#pragma once

#include "model/core/Dataset.h"
#include "model/core/Progress.h"

#include <QString>

namespace disenib {

struct IdxData {
    ImageSet train;
    ImageSet test; // empty if there are no test files
};

// Finds and reads the IDX files that belong together. `path` is their folder or any one of them.
IdxData readIdx(const QString& path, const Progress& progress);

} // namespace disenib
