#include "model/run/Run.h"

#include "model/core/Samples.h"
#include "model/core/Sampling.h"

#include <algorithm>

// A run's live sample and figures, and its smaller and earlier copies.
namespace disenib {
namespace {

Architecture withoutTrainingNetworks(Architecture architecture) {
    std::erase_if(architecture.networks,
                  [](const auto& entry) { return entry.second.role == Network::Role::Estimator; });
    if (architecture.hasMap()) {
        architecture.networks.erase(Net::encoderS); // its average is what is shown
        architecture.networks.at(Net::map).extraWeights.clear();
    }
    return architecture;
}

void rewindToCheckpoint(Run& run, int latestStep) {
    std::erase_if(run.checkpoints, [&](const StatePtr& state) { return state->step > latestStep; });
    if (run.checkpoints.empty()) {
        run.state = nullptr; // the seed gives step 0 again
    } else {
        run.state = run.checkpoints.back();
        run.checkpoints.pop_back();
    }
    std::erase_if(run.snapshots, [&](const StatePtr& state) { return state->step > run.step(); });
    std::erase_if(run.history, [&](const Metrics& point) { return point.step > run.step(); });
}

} // namespace

Samples Run::liveSample() const {
    return stratifiedSample(gallery, liveSampleSize());
}

int Run::liveSampleSize() const {
    constexpr int mostValues = 4'000'000; // large samples take longer to measure, so there are fewer of them
    constexpr int leastSamples = 200;
    constexpr int mostSamples = 1000;
    const int wanted = std::clamp(mostValues / gallery.inputSize(), leastSamples, mostSamples);
    return std::min(gallery.count(), wanted);
}

Metrics Run::figuresOf(const StatePtr& moment) const {
    return metrics && moment == state ? *metrics : liveMetricsAt(moment->step);
}

Metrics Run::liveMetricsAt(int at) const {
    const auto distance = [at](const Metrics& point) { return std::abs(point.step - at); };
    Metrics live = history.empty() ? Metrics() : std::ranges::min(history, {}, distance); // empty before training
    live.testCount = liveSampleSize();
    live.iXTCeiling = std::log(live.testCount);
    live.chanceAccuracy = chanceAccuracy(gallery);
    if (has(Needs::S)) {
        live.auditSamples = data.trainCountOfAClass();
    }
    return live;
}

Run smallCopy(Run run) {
    if (run.state) {
        run.state = std::make_shared<const State>(State{.step = run.step(), .weights = run.state->weights});
    }
    run.secret.clear();
    run.snapshots.clear();
    run.checkpoints.clear();
    return run;
}

Run bareCopy(const Run& run) {
    Run copy = smallCopy(run);
    copy.architecture = std::make_shared<const Architecture>(withoutTrainingNetworks(*run.architecture));
    State state{.step = run.step()};
    for (const auto& [name, shape] : copy.architecture->weightShapes()) {
        state.weights[name] = run.state->weights.at(name);
    }
    copy.state = std::make_shared<const State>(std::move(state));
    return copy;
}

Run forkedAt(Run run, int step) {
    run.forkStep = step;
    run.originalHistory = run.history;
    run.metrics.reset();
    if (step < run.step()) {
        rewindToCheckpoint(run, step);
    }
    return run;
}

} // namespace disenib
