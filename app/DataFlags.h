#pragma once

#include "app/Flags.h"
#include "model/data/Datasets.h"
#include "model/run/Run.h"

#include <atomic>

// The flags that say where data is and how it is read, and loading it with a progress bar.
namespace disenib {

// The choices that data can leave open, for the commands that read new data.
QList<QCommandLineOption> dataChoiceOptions();

// --data, for the commands that read the data of a run.
QCommandLineOption runDataOption();

// `options`, with what the flags change. Throws UsageError.
DataOptions withDataFlags(DataOptions options, const Flags& flags);
// Both throw UsageError for any of those flags that would have no effect.
void refuseDataFlagsForRun(const Flags& flags);
void refuseIdleDataFlags(const Flags& flags, const Dataset& data);

// Loads with a progress bar. Throws Cancelled once `stop` is set.
Dataset loadShowingProgress(const QString& location, const DataOptions& options,
                            const std::atomic<bool>* stop = nullptr, const ReadRequest& request = {});

// Loads the data that `run` was trained on: from --data, or from where the run last found it.
Dataset loadRunData(const Run& run, const Flags& flags);

// For an operand that may be either a run or data.
bool namesRun(const QString& operand);

// Prints its notes, and the files that were skipped, on standard error.
void printReport(const DataReport& report);

} // namespace disenib
