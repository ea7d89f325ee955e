#include "model/core/Run.h"

#include "model/core/Engine.h"
#include "model/presets/Presets.h"
#include "model/system/Platform.h"

#include <algorithm>

namespace disenib {
namespace {

// Fewer of large images, which take more room in the file and more time to measure.
int imagesWithin(int values, const Samples& images, int least, int most) {
    return std::clamp(values / images.inputSize(), least, most);
}

} // namespace

int Run::liveSampleSize() const {
    return std::min(gallery.count(), imagesWithin(4'000'000, gallery, 200, 1000));
}

Metrics Run::liveMetricsAt(int at) const {
    Metrics live = std::ranges::min(history, {}, [at](const Metrics& point) { return std::abs(point.step - at); });
    live.testCount = liveSampleSize();
    live.iXTCeiling = std::log(live.testCount);
    live.chanceAccuracy = chanceAccuracy(gallery);
    return live;
}

Samples galleryOf(const Dataset& data) {
    Samples gallery = stratifiedSample(data.test, imagesWithin(12'000'000, data.test, 400, 2000));
    gallery.sourceRows = gallery.groups = {};
    return gallery;
}

Run newRun(const Engine& engine, const Plan& plan, const Dataset& data) {
    Settings settings = fittedTo(plan.initial(), data.info);
    if (settings.threads == 0) {
        settings.threads = std::min(usableCores(), mostTaskThreads);
    }
    Run run;
    run.plan = Plan(settings, plan.changes());
    run.architecture =
        std::make_shared<const Architecture>(engine.architecture(settings, data.test.inputShape(), data.info));
    run.data = data.info;
    run.gallery = galleryOf(data);
    return run;
}

std::optional<Text> whyWithoutEffect(const Run& run, const Change& change) {
    if (!run.canContinue() || change.step >= run.plan.lastStep()) {
        return std::nullopt; // it acts in the next run, or when this one trains more
    }
    const Schedule schedule = run.plan.scheduled(change.step);
    const auto isDone = [&](const char* name) {
        const auto network = run.architecture->networks.find(name);
        return network != run.architecture->networks.end() && schedule.rateShare(network->second.lastShare) == 0;
    };
    if (change.key == "prediction_weight" && isDone(Net::encoderT)) {
        return translatable("Run", "The prediction weight cannot act now, because t has finished learning.");
    }
    const bool switchesMap =
        schedule.settings.classMap && (change.value == 0) != (schedule.settings.independenceWeight == 0);
    const bool shapesT = !isDone(Net::encoderT) && !run.architecture->boundsT();
    if (change.key == "independence_weight" && isDone(Net::encoderS) && !shapesT && !switchesMap) {
        return translatable("Run", "The Independence weight cannot act now, because the codes have finished learning.");
    }
    return std::nullopt;
}

Run smallCopy(Run run) {
    if (run.state) {
        run.state = std::make_shared<const State>(State{run.step(), run.state->weights, {}});
    }
    run.snapshots.clear();
    run.checkpoints.clear();
    return run;
}

Run bareCopy(const Run& run) {
    Architecture architecture = *run.architecture;
    std::erase_if(architecture.networks,
                  [](const auto& entry) { return entry.second.role == Network::Role::Estimator; });
    if (architecture.hasMap()) {
        architecture.networks.erase(Net::encoderS); // its average is what is shown
        architecture.networks.at(Net::map).extraWeights.clear();
    }
    State state{run.step()};
    for (const auto& [name, shape] : architecture.weightShapes()) {
        state.weights[name] = run.state->weights.at(name);
    }
    Run copy = smallCopy(run);
    copy.architecture = std::make_shared<const Architecture>(std::move(architecture));
    copy.state = std::make_shared<const State>(std::move(state));
    return copy;
}

Run forkedAt(Run run, int step) {
    run.forkStep = step;
    run.originalHistory = run.history;
    run.metrics.reset();
    if (step < run.step()) {
        std::erase_if(run.checkpoints, [&](const StatePtr& state) { return state->step > step; });
        run.state = nullptr; // with no checkpoint left, the seed gives step 0 again
        if (!run.checkpoints.empty()) {
            run.state = run.checkpoints.back();
            run.checkpoints.pop_back();
        }
        std::erase_if(run.snapshots, [&](const StatePtr& state) { return state->step > run.step(); });
        std::erase_if(run.history, [&](const Metrics& point) { return point.step > run.step(); });
    }
    return run;
}

void requireSameData(const Run& run, const Dataset& data) {
    if (data.test.inputShape() != run.gallery.inputShape() || data.info.targetSize() != run.data.targetSize()) {
        const auto describe = [](const Samples& samples) {
            const Shape shape = samples.inputShape();
            return shape.size() == 1
                       ? numberText(static_cast<double>(shape[0]))
                       : std::to_string(shape[1]) + "×" + std::to_string(shape[0]) + "×" + std::to_string(shape[2]);
        };
        throw Error(translatable("Run", "\"%1\" does not fit this run: it has %2 values a sample and %3 for the "
                                        "target, and the run has %4 and %5.")
                        .arg(data.info.location)
                        .arg(describe(data.test))
                        .arg(data.info.targetSize())
                        .arg(describe(run.gallery))
                        .arg(run.data.targetSize()));
    }
    if (data.info.fingerprint != run.data.fingerprint) {
        throw Error(translatable("Run", "\"%1\" does not hold the samples that this run was trained on: the "
                                        "fingerprints differ. Its %2 training and %3 test samples came from \"%4\".")
                        .arg(data.info.location)
                        .arg(run.data.trainCount)
                        .arg(run.data.testCount)
                        .arg(run.data.location));
    }
}

} // namespace disenib
