#pragma once

#include "model/networks/Networks.h"
#include "model/system/ThreadPool.h"

// The live estimate of what s tells of the target.
namespace disenib {

// The round trip is slow, so only some rows take it. The last point of a curve is worth more of them.
enum class Effort : std::uint8_t { Usual, LastPoint };

// The figures that D has for t, here of the run's `probe` for `s`, which is of `heldOut`. Beside a class map, the round
// trip adds to `iTY`, as it does in the audit.
Metrics liveLeak(const Networks& networks, const char* probe, const Tensor& s, const Samples& heldOut, Effort effort,
                 ThreadPool& pool);

} // namespace disenib
