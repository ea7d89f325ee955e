#pragma once

#include "model/core/ThreadPool.h"
#include "model/learning/Estimators.h"

namespace disenib {

inline constexpr std::int64_t mixtureLimit = 10000; // I(X;T) compares all pairs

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
};
MeasuredT measureT(const Networks& networks, const Samples& heldOut, Protocol protocol, const Progress& progress);

// Each sample's noiseless s, and in the last column the error of its reconstruction.
Tensor measureS(const Networks& networks, const Samples& heldOut, const Progress& progress);
// Adds what measureS() shows, with the live probe's quick estimate of the leak.
Metrics withS(const Networks& networks, const MeasuredT& ofT, const Tensor& ofS, const Samples& heldOut);

// The live plots. `pool` shares the work.
Metrics measureLive(const Networks& networks, const Samples& heldOut, ThreadPool& pool);

} // namespace disenib
