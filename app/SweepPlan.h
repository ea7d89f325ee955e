#pragma once

#include "app/Flags.h"

#include <vector>

// Turns the flags of `sweep` into one `train` command for each run.
namespace disenib {

// One run of a sweep.
struct SweepJob {
    QString name;
    QString path;
    QStringList arguments; // of a fresh "disenib train", with absolute paths
};

// Every combination of the --vary values and the seeds, each checked as `train` would check it. A setting that a method
// does not use makes no further runs of it. Throws UsageError.
std::vector<SweepJob> planSweep(const Flags& flags);

} // namespace disenib
