#pragma once

#include "model/core/Run.h"

namespace disenib {

// A run's numbers under the names that they have in a file.
Arrays packArrays(const Run& run);

// The weights in half precision, and a matrix of more than `mostHalves` values as bytes. The class map's stay as they
// are, because it stretches small errors.
Arrays inLowPrecision(const Arrays& weights, std::size_t mostHalves = SIZE_MAX);
// Every array that has such a low precision, as F32.
Arrays inFullPrecision(const Arrays& arrays);

// Fills the rest of `run`, whose plan and data must be set, and the gallery too if the file has none. Throws Error for
// any array that is missing, unknown, of the wrong shape or out of range.
void unpackArrays(const Arrays& arrays, int step, Run& run);

} // namespace disenib
