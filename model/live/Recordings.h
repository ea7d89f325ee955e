#pragma once

#include "model/core/Ways.h"
#include "model/storage/RunSummary.h"

// The runs that come with the program.

namespace disenib {

// What scripts/record.sh bundles: runs on the built-in digits.
inline constexpr const char* recordingsFolder = ":/runs/";
inline constexpr const char* recordedRunPath = ":/runs/recorded.disenib";      // by upper bounds
inline constexpr const char* recordedSweepPath = ":/runs/recorded-sweep.json"; // of VIB's beta
inline constexpr const char* recordedFewPath = ":/runs/recorded-few.json";     // short runs on few images

QString recordingOf(Way way);
// The values of VIB's beta that have a recording.
inline constexpr std::array recordedBetas{0.001, 0.003, 0.01, 0.03, 0.1, 0.25, 0.5, 0.8};
// The recording that these settings would give on the built-in digits, or nothing.
QString recordingOf(Settings settings);
QString resultsOfRecording(const QString& path);

// Runs that differ only in their way.
using RunsByWay = std::map<Way, std::shared_ptr<const Run>>;

// Each is read once, by any thread.
const RunsByWay& recordedWays();                // they lack their galleries
const std::vector<RunSummary>& recordedPlane(); // the bounds' run, the critic's and the sweep

} // namespace disenib
