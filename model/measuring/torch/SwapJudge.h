#pragma once

#include "model/audit/torch/Scores.h"
#include "model/networks/Networks.h"

// The network that reads the target in the swap test's drawings.
namespace disenib {

// A small network that learns the target from real inputs only, and shares nothing with the model. It reads features.
// It depends on the data alone, so the judges of the last few data sets are kept. Any thread may ask for one.
Classifier swapJudgeFor(const Networks& networks, const Dataset& data, const Progress& progress);

} // namespace disenib
