#pragma once

#include "model/run/Engine.h"

// Training many runs at once.
namespace disenib {

// Trains many runs side by side, for the window and for the command line. Its functions are called from several
// threads, but one at a time, with a run's index.
struct Sweep {
    std::vector<Settings> settings;
    std::function<Run(int)> start;                 // a run to continue. Without it, each is fresh, on one thread.
    std::function<void(int, const Run&)> recorded; // at each record, and with the full metrics
    std::function<void(int, const std::exception&)> failed; // the others go on
    bool measures = true;
    int runsAtOnce = defaultRunsAtOnce();
    Device device = Device::Cpu;

    static int defaultRunsAtOnce();
    // When `progress` cancels it, each run in training is recorded as it stands.
    void train(const Engine& engine, const Dataset& data, const Progress& progress) const;
};

} // namespace disenib
