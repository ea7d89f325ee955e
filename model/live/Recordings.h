#pragma once

#include "model/runs/RunSummary.h"

namespace disenib {

// What scripts/record.sh bundles: runs on the built-in digits.
inline constexpr const char* recordingsFolder = ":/runs/";
inline constexpr const char* recordedRunPath = ":/runs/recorded.disenib";
inline constexpr const char* recordedTwinPath = ":/runs/recorded-twin.disenib"; // with Independence off
inline constexpr const char* recordedSweepPath = ":/runs/recorded-sweep.json";  // of VIB's beta
inline constexpr const char* recordedFewPath = ":/runs/recorded-few.json";      // short runs on few images

// Each is read once, by any thread.
const std::vector<std::shared_ptr<const Run>>& recordedTwins(); // Independence on, then off
const std::vector<RunSummary>& recordedPlane();                 // the run and the sweep

} // namespace disenib
