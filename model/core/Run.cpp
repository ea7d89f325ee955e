#include "model/core/Run.h"

#include "model/core/ThreadPool.h"

#include <algorithm>

namespace disenib {
namespace {

// Fewer of large images, which take more room in the file and more time to measure.
int imagesWithin(int values, const Samples& images, int least, int most) {
    return std::clamp(values / images.inputSize(), least, most);
}

} // namespace

Architecture Run::architecture() const {
    return {plan.initial(), gallery.inputShape(), data.classCount()};
}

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

Run newRun(const Plan& plan, const Dataset& data) {
    Settings settings = plan.initial();
    if (settings.threads == 0) {
        settings.threads = std::min(usableCores(), 2); // a step has two chains of tasks
    }
    Run run;
    run.plan = Plan(settings, plan.changes());
    run.data = data.info;
    run.gallery = stratifiedSample(data.test, imagesWithin(12'000'000, data.test, 400, 2000));
    run.gallery.sourceRows = {};
    return run;
}

Run smallCopy(Run run) {
    if (run.state) {
        run.state = std::make_shared<const State>(State{run.step(), run.state->weights, {}});
    }
    run.snapshots.clear();
    run.checkpoints.clear();
    return run;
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
    const auto describe = [](const Shape& image) {
        return std::to_string(image[1]) + "×" + std::to_string(image[0]) + "×" + std::to_string(image[2]);
    };
    if (data.test.inputShape() != run.gallery.inputShape() || data.info.classCount() != run.data.classCount()) {
        throw Error(
            translatable(
                "Run",
                "\"%1\" does not fit this run: it has %2 classes of %3 images, and the run has %4 classes of %5.")
                .arg(data.info.location)
                .arg(data.info.classCount())
                .arg(describe(data.test.inputShape()))
                .arg(run.data.classCount())
                .arg(describe(run.gallery.inputShape())));
    }
    if (data.info.fingerprint != run.data.fingerprint) {
        throw Error(translatable("Run", "\"%1\" does not hold the images that this run was trained on: the "
                                        "fingerprints differ. Its %2 training and %3 test images came from \"%4\".")
                        .arg(data.info.location)
                        .arg(run.data.trainCount)
                        .arg(run.data.testCount)
                        .arg(run.data.location));
    }
}

} // namespace disenib
