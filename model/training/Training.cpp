#include "model/training/Training.h"

#include "model/run/Warnings.h"
#include "model/training/Cost.h"
#include "model/training/History.h"
#include "model/training/NewRun.h"

#include <cmath>

// Updates the networks step by step, and records the run now and then.
namespace disenib {
namespace {

bool hasDiverged(const State& state, const Metrics& metrics) {
    // NaN is a figure that the method lacks, except for I(T;Y), which every method has.
    for (const Metric& metric : liveMetrics()) {
        if (std::isinf(metrics.*metric.member)) {
            return true;
        }
    }
    return std::isnan(metrics.iTY) || !allFinite(state.weights) || !allFinite(state.optimiser);
}

} // namespace

Training::Training(const Engine& engine, Run run, const Dataset& data, Device device)
    : m_run(std::move(run)), m_liveSample(m_run.liveSample()), m_step(m_run.step()) {
    if (!m_run.canContinue()) {
        throw Error(translatable("Training", "This is a small copy of a run. It has no optimiser state, so it "
                                             "cannot be trained further. Use the full run."));
    }
    requireSameData(m_run, data);
    requireMemoryAndFileSpace(m_run);
    m_run.data.location = data.info.location;
    const bool wasTrainedElsewhere = m_run.state && exactnessWarning(engine, m_run, device);
    m_run.machine = wasTrainedElsewhere ? "several" : engine.machine(device);
    m_run.unknownSettings.clear();
    m_trainer = engine.trainer(m_run, data, device);
    record();
}

void Training::advance() {
    const Schedule schedule = m_run.plan.scheduled(m_step);
    ++m_step;
    m_trainer->update(schedule);
    if (isRecordedStep(m_step, m_run.plan.initial().steps) || m_step == m_run.plan.lastStep()) {
        record();
    }
}

void Training::record() {
    const bool isUpToDate = m_run.state && m_run.step() == m_step;
    if (isUpToDate) {
        return;
    }
    const auto state = std::make_shared<const State>(m_trainer->state());
    const Metrics metrics = supportedFigures(m_trainer->measure(m_liveSample), m_run);
    if (hasDiverged(*state, metrics)) {
        throw Diverged(translatable("Training",
                                    "The loss stopped being finite by step %1, so training went back to the "
                                    "last good weights, from step %2. Lower the learning rate or the loss "
                                    "weights before you go on.")
                           .arg(m_step)
                           .arg(m_run.step()));
    }
    keep(state, metrics);
}

void Training::change(const std::string& key, double value) {
    record();
    m_run.plan.change({m_run.changeStep(), key, value});
}

bool Training::adopt(const Run& run) {
    if (run.state != m_run.state || run.step() != m_step) {
        return false;
    }
    m_run = run;
    return true;
}

void Training::keep(const StatePtr& state, const Metrics& metrics) {
    if (m_run.step() > 0) {
        m_run.checkpoints.push_back(m_run.state);
    }
    if (!m_run.state) { // a fork that starts again from the seed still has the original's step 0
        m_run.history.clear();
        m_run.snapshots.clear();
    }
    m_run.state = state;
    m_run.metrics.reset();
    m_run.history.push_back(metrics);
    m_run.snapshots.push_back(std::make_shared<const State>(m_trainer->snapshot()));
    thinRecords(m_run);
}

} // namespace disenib
