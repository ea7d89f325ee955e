#pragma once

#include "model/graph/torch/Networks.h"
#include "model/system/ThreadPool.h"

// The live estimate of the class that is left in s, for a run with a class map.
namespace disenib {

// The training samples that the probe is fitted to. A run with no class map needs none.
Samples probeSamplesOf(const Networks& networks, const Dataset& data);

struct LabelledCodes {
    Tensor s;      // [N, s_size]
    Tensor labels; // I64 [N]
};

// A probe that learns beside the map lags behind it and finds nothing, so one is fitted to the model as it stands, on
// `training`. `s` is of `heldOut`. Of the result, only `accuracy` and `iTY` are set.
Metrics leakPastMap(const Networks& networks, const LabelledCodes& training, const Tensor& s, const Samples& heldOut,
                    ThreadPool& pool);

} // namespace disenib
