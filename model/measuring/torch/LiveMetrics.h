#pragma once

#include "model/networks/Networks.h"
#include "model/system/ThreadPool.h"

// The figures that are quick enough to measure during training.
namespace disenib {

// The round trip is slow, so only some rows take it. The last point of a curve is worth more of them.
enum class Effort : std::uint8_t { Usual, LastPoint };

inline constexpr std::int64_t mixtureLimit = 10000; // samples for I(X;T), which compares all pairs

// What t holds. `q` is of `heldOut`.
Metrics measureT(const Networks& networks, const Posterior& q, const Samples& heldOut, Protocol protocol,
                 const Progress& progress);

// The live plots, with quick estimates of the leak. `pool` shares the work.
Metrics measureLive(const Networks& networks, const Samples& heldOut, Effort effort, ThreadPool& pool);

} // namespace disenib
