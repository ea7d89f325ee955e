#pragma once

#include "model/run/Engine.h"

// The training loop.
namespace disenib {

// The weights or the figures stopped being finite. Training::run() still holds the last good ones.
class Diverged : public Error {
public:
    using Error::Error;
};

// A run in training. The window and the command line each call advance() until it is finished. One thread at a
// time owns it.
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
    // Goes on with `run`, which may have another plan or names. False, with no change, unless it has these very
    // weights.
    bool adopt(const Run& run);

private:
    void keep(const StatePtr& state, const Metrics& metrics);

    Run m_run;
    Samples m_liveSample;
    int m_step;
    std::unique_ptr<Trainer> m_trainer;
};

} // namespace disenib
