#pragma once

#include "model/run/Run.h"

// A run's numbers, under the names that they have in a file. docs/run-format.md lists them.
namespace disenib {

Arrays packArrays(const Run& run);

// Fills the rest of `run`, whose plan, data and architecture must be set. A gallery that already has a shape is kept.
// Throws Error for any array that is missing, unknown, of the wrong shape or out of range.
void unpackArrays(const Arrays& arrays, int step, Run& run);

} // namespace disenib
