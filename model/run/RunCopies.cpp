#include "model/run/RunCopies.h"

// Leaves out of a run what a copy or a fork does not need.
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
