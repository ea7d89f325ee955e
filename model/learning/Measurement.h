#pragma once

#include "model/core/ThreadPool.h"
#include "model/learning/Estimators.h"

namespace disenib {

// Applies `function` to `rows` a block at a time, which bounds the memory and lets the work be cancelled.
Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function,
                const Progress& progress = ignoreProgress);

// Of stored inputs, a block at a time.
Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);
Tensor encodeAllS(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);

// What t holds, and the sample of t that it was measured on.
struct MeasuredT {
    Metrics metrics;
    Tensor t;
    Tensor predicted; // from that sample
};
MeasuredT measureT(const Networks& networks, const Samples& heldOut, Protocol protocol, const Progress& progress);

// The live plots. `pool` shares the work.
Metrics measureLive(const Networks& networks, const Samples& heldOut, ThreadPool& pool);

// The full metrics differ from the live ones in the samples, in the probe, and by the swap test.
Metrics evaluate(const Run& run, const Dataset& data, const Progress& progress);

} // namespace disenib
