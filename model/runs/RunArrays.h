#pragma once

#include "model/core/Run.h"

namespace disenib {

// A run's numbers under the names that they have in a file.
Arrays packArrays(const Run& run);

// The weights in half precision, but for the class map's, which stretches small errors.
Arrays inHalfPrecision(Arrays weights);
// Every array that has half precision, as F32.
Arrays inFullPrecision(Arrays arrays);

// Fills the rest of `run`, whose plan and data must be set, and the gallery too if the file has none. Throws Error for
// any array that is missing, unknown, of the wrong shape or out of range.
void unpackArrays(Arrays arrays, int step, Run& run);

} // namespace disenib
