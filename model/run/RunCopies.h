#pragma once

#include "model/run/Run.h"

// Smaller and earlier copies of a run.
namespace disenib {

// The model and its curves alone. It cannot be trained further.
Run smallCopy(Run run);

// The same, with only the networks that draw and measure. It has no critic, no probe and no remembered codes.
Run bareCopy(const Run& run);

// Goes back to the last checkpoint at or before `step`. The plan is kept whole, so training retraces `run`.
Run forkedAt(Run run, int step);

} // namespace disenib
