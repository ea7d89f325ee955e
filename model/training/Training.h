#pragma once

#include "model/core/Engine.h"

namespace disenib {

// The weights or the figures stopped being finite. Training::run() still holds the last good ones.
class Diverged : public Error {
public:
    using Error::Error;
};

// Limits that keep a run's memory and file bounded, however long it trains.
inline constexpr std::size_t maxHistoryPoints = 1000;
inline constexpr std::size_t maxSnapshots = 28;
inline constexpr std::size_t maxCheckpoints = 3;

// The training loop's body, shared by the window and the command line. One thread owns it.
class Training {
public:
    Training(const Engine& engine, Run run, const Dataset& data, Device device = Device::Cpu);

    [[nodiscard]] int step() const { return m_step; }
    // Complete and consistent, as of the last record.
    [[nodiscard]] const Run& run() const { return m_run; }

    // Makes one update, and every so often a record. Throws Diverged.
    void advance();
    // Measures the model and brings run() up to date. It never changes what is learned. Throws Diverged.
    void record();
    void change(const std::string& key, double value);

private:
    [[noreturn]] void diverge() const;

    Run m_run;
    Samples m_liveSample;
    int m_step;
    std::unique_ptr<Trainer> m_trainer;
};

// That training ignores these, if there are any.
std::optional<Text> unknownSettingsNote(const UnknownSettings& settings);

// Why continuing `run` here may not retrace an unbroken run, if so.
std::optional<Text> exactnessWarning(const Engine& engine, const Run& run, Device device = Device::Cpu);

// The bytes that a long run of large networks comes to, beside its data.
struct Footprint {
    double memory;
    double file;
};

Footprint footprintOf(const Run& run);

// Throws Error if that would not fit. Training asks before it allocates anything large.
void requireRoom(const Run& run);

// Whether the user is told how long the rest will take before it starts.
inline bool deservesEstimate(const Run& run) {
    return run.canContinue() && run.plan.lastStep() - run.step() > 10'000;
}

// How long the rest of `run` would take, from a few steps that are then thrown away.
double estimatedSeconds(const Engine& engine, const Run& run, const Dataset& data, Device device);

} // namespace disenib
