#pragma once

#include "model/measuring/torch/Information.h"
#include "model/system/ThreadPool.h"

namespace disenib {

inline constexpr std::int64_t mixtureLimit = 10000; // I(X;T) compares all pairs

// Applies `function` to `rows` a block at a time, which bounds the memory and lets the work be cancelled.
Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function,
                const Progress& progress = ignoreProgress);

// Of stored inputs, a block at a time.
Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);
// E_s's codes, and their s. That comes from the map of the class that D gives the noiseless t, so no label is used.
Tensor encodeAllU(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);
Tensor mapAll(const Networks& networks, const Tensor& u, const Tensor& t);

// What t holds. `q` is of `heldOut`.
Metrics measureT(const Networks& networks, const Posterior& q, const Samples& heldOut, Protocol protocol,
                 const Progress& progress);

// The training samples that measureLive() needs. A run with no class map needs none.
Samples probeSamplesOf(const Networks& networks, const Dataset& data);
// The live plots, with quick estimates of the leak. `pool` shares the work.
Metrics measureLive(const Networks& networks, const Samples& heldOut, const Samples& probeSamples, ThreadPool& pool);

} // namespace disenib
