#pragma once

#include "app/Commands.h"
#include "model/data/Datasets.h"

#include <atomic>

namespace disenib {

// The choices that data can leave open, for the commands that read new data.
QList<QCommandLineOption> dataChoiceOptions();

// `options`, with what the flags change. Throws UsageError.
DataOptions withDataFlags(DataOptions options, const Flags& flags);

// Loads with a progress bar. Throws Cancelled once `stop` is set.
Dataset loadShowingProgress(const QString& location, const DataOptions& options,
                            const std::atomic<bool>* stop = nullptr, const ReadRequest& request = {});

// Its notes, and the files that were skipped, on standard error.
void printReport(const DataReport& report);

} // namespace disenib
