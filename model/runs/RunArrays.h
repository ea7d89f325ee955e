#pragma once

#include "model/core/Run.h"

namespace disenib {

// A run's numbers under the names that they have in a file.
Arrays packArrays(const Run& run);

// Fills the rest of `run`, whose plan and data must be set. Throws Error for any array that is missing,
// unknown, of the wrong shape or out of range.
void unpackArrays(Arrays arrays, int step, Run& run);

} // namespace disenib
