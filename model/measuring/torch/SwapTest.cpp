#include "model/measuring/torch/SwapTest.h"

#include "model/core/Samples.h"

// Draws the swaps, and scores them.
namespace disenib {
namespace {

// As stored inputs.
Tensor drawSwaps(const Networks& networks, const Tensor& s, const Tensor& y, const Progress& progress) {
    const auto draw = [&](const Tensor& rows) {
        return networks.input->stored(networks.reconstruct(s.index_select(0, rows), y.index_select(0, rows)));
    };
    return inBlocks(at::arange(s.size(0)), draw, progress);
}

// `inputs` are stored ones, and `y` is what the judge should read in them.
double scoreOfJudge(const Networks& networks, const Classifier& judge, const Tensor& inputs, const Tensor& y,
                    const Progress& progress) {
    const auto read = [&](const Tensor& block) { return judge(networks.input->features(block)); };
    return networks.target->judgeScore(inBlocks(inputs, read, progress), y);
}

} // namespace

SwapResults testSwaps(const Networks& networks, const Dataset& data, const Tensor& s, const Classifier& judge,
                      const Progress& progress) {
    const Measuring measuring;
    const Array swapY = otherTargets(data.test, data.info.classCount());
    const Tensor swaps = drawSwaps(networks, s, view(swapY), stage(progress, 0, 0.5));
    const Tensor real = view(data.test.inputs);

    SwapResults results{};
    results.swapScore = scoreOfJudge(networks, judge, swaps, view(swapY), stage(progress, 0.5, 0.75));
    results.realScore = scoreOfJudge(networks, judge, real, view(data.test.y()), stage(progress, 0.75, 1));
    results.blur = networks.input->blur(swaps, real);
    results.known = scoreSwaps(data, toArray(swaps), swapY.values<int>());
    return results;
}

void setSwapFigures(Metrics& metrics, const SwapResults& results, const Target& target) {
    target.setSwapFigures(metrics, results.realScore, results.swapScore);
    metrics.swapError = results.known.error;
    metrics.rightPose = results.known.rightPose;
    metrics.writerMatch = results.known.writerMatch;
    metrics.blur = results.blur;
}

} // namespace disenib
