#include "model/run/Run.h"

#include "model/core/Samples.h"
#include "model/core/Sampling.h"

#include <algorithm>

// A run's live sample, and the figures that were measured on it.
namespace disenib {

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

Metrics Run::liveMetricsAt(int at) const {
    const auto distance = [at](const Metrics& point) { return std::abs(point.step - at); };
    Metrics live = std::ranges::min(history, {}, distance);
    live.testCount = liveSampleSize();
    live.iXTCeiling = std::log(live.testCount);
    live.chanceAccuracy = chanceAccuracy(gallery);
    if (has(Needs::S)) {
        live.auditSamples = data.trainCountOfAClass();
    }
    return live;
}

} // namespace disenib
