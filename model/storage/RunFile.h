#pragma once

#include "model/run/Engine.h"
#include "model/system/Progress.h"

#include <QString>

// Writes and reads the run file. docs/run-format.md describes it.
namespace disenib {

inline constexpr int runFormatVersion = 6;
inline constexpr const char* runSuffix = ".disenib";

// Both throw Error, naming the file and the cause. A run that is read has sound shapes, ranges and numbers.
void writeRun(const QString& path, const Run& run, const Progress& progress = ignoreProgress);
Run readRun(const QString& path, const Progress& progress = ignoreProgress);

// A bare copy of a run on images, in half precision and with no gallery, as the recordings are. Its figures are
// measured again, from the weights that are stored. It opens only where its data is.
void writeCompactRun(const QString& path, const Engine& engine, const Run& run, const Dataset& data);

// Judges by the name or the first bytes. Anything else is taken for data.
bool looksLikeRun(const QString& path);

// The hash of the weights' bytes, in the order of their names.
QString weightsSha256(const State& state);

// What the file holds, by its header alone. A copy cannot be trained further. A damaged run counts as a full one.
enum class StoredRun : std::uint8_t { None, Copy, Full };
StoredRun storedRunAt(const QString& path);

} // namespace disenib
