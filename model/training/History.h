#pragma once

#include "model/run/Run.h"

// Which moments of a run are recorded, and which records are kept.
namespace disenib {

// Limits that keep a run's memory and file bounded, however long it trains.
inline constexpr std::size_t maxHistoryPoints = 1000;
inline constexpr std::size_t maxSnapshots = 28;
inline constexpr std::size_t maxCheckpoints = 3;

// Large networks keep fewer, but no fewer than these.
inline constexpr std::size_t minSnapshots = 8;
inline constexpr std::size_t minCheckpoints = 2;

// Whether a run of `steps` steps makes a record once `step` steps are done.
bool isRecordedStep(int step, int steps);

// Drops points, snapshots and checkpoints until the run is within the limits. The run must have a state and a snapshot.
void thinRecords(Run& run);

} // namespace disenib
