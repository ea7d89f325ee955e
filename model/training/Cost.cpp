#include "model/training/Cost.h"

#include "model/system/Platform.h"
#include "model/training/History.h"

#include <algorithm>
#include <chrono>
#include <cmath>

// Counts a run's bytes and times its steps.
namespace disenib {
namespace {

// To one decimal.
double gigabytesOf(double bytes) {
    return std::round(bytes / 1e8) / 10;
}

// What the layers hold of one batch during a step.
double activationBytes(const Run& run) {
    constexpr double copiesWithoutConvolutions = 12;
    constexpr double copiesForAChannel = 0.75;
    const Settings& settings = run.plan.initial();
    const int channels = settings.tChannels + 2 * settings.sChannels; // of E_t, E_s and R
    const double copies = copiesWithoutConvolutions + copiesForAChannel * channels;
    const double inputSize = std::max(run.gallery.inputSize(), featureCount(run.data.features));
    return copies * sizeof(float) * settings.batchSize * inputSize;
}

double secondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

Footprint footprintOf(const Run& run) {
    double weightBytes = 0;
    for (const auto& [name, shape] : run.architecture->weightShapes()) {
        weightBytes += static_cast<double>(sizeof(float) * valueCount(shape));
    }
    const double stateBytes = 3 * weightBytes;    // the weights, and Adam's two averages of each
    const double snapshotBytes = weightBytes / 4; // one byte for each weight
    const double fileBytes = (1 + minCheckpoints) * stateBytes + minSnapshots * snapshotBytes;
    const double trainerBytes = 2 * stateBytes + weightBytes; // its own state, the next record, and the gradients
    return {.memory = fileBytes + trainerBytes + activationBytes(run), .file = fileBytes};
}

void requireMemoryAndFileSpace(const Run& run) {
    constexpr double largestFile = 8e9;
    const Footprint needed = footprintOf(run);
    const double room = usableMemory();
    if (needed.memory > room) {
        throw Error(
            translatable("Training",
                         "Not enough memory: this run needs about %1 GB, and %2 GB can be had. Lower outer_width, "
                         "inner_width or batch_size, take a smaller preset, or scale the images down (--size N).")
                .arg(gigabytesOf(needed.memory))
                .arg(gigabytesOf(std::max(room, 0.0))));
    }
    if (needed.file > largestFile) {
        throw Error(
            translatable("Training",
                         "This run needs about %1 GB of memory, and its file would pass the limit of 8 GB. Lower "
                         "outer_width or inner_width, take a smaller preset, or scale the images down (--size N).")
                .arg(gigabytesOf(needed.memory)));
    }
}

bool deservesEstimate(const Run& run) {
    constexpr int stepsOfALongRun = 10'000;
    return run.canContinue() && run.plan.lastStep() - run.step() > stepsOfALongRun;
}

double estimatedSeconds(const Engine& engine, const Run& run, const Dataset& data, Device device) {
    constexpr double trialSeconds = 0.5;
    requireMemoryAndFileSpace(run);
    const std::unique_ptr<Trainer> trainer = engine.trainer(run, data, device);
    const Schedule schedule = run.plan.scheduled(run.step());
    trainer->update(schedule); // the first step allocates, so it is not timed

    const auto start = std::chrono::steady_clock::now();
    int trialSteps = 0;
    while (secondsSince(start) < trialSeconds) {
        trainer->update(schedule);
        ++trialSteps;
    }
    const int stepsLeft = run.plan.lastStep() - run.step();
    return secondsSince(start) / trialSteps * stepsLeft;
}

} // namespace disenib
