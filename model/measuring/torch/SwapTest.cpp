#include "model/measuring/torch/SwapTest.h"

#include "model/core/Samples.h"
#include "model/core/Sampling.h"
#include "model/graph/torch/Adam.h"

#include <deque>

// The swap test, and the network that reads the target in its drawings.
namespace disenib {
namespace {

// `values` are F32 [N]: all the weights, in the order of their names.
Classifier judgeWith(const Graph& layers, const Array& values) {
    const Tensor all = view(values).clone();
    Parameters weights;
    std::int64_t first = 0;
    for (const auto& [name, shape] : layers.weightShapes()) {
        weights[name] = all.narrow(0, first, valueCount(shape)).view(shape);
        first += valueCount(shape);
    }
    return [layers, weights](const Tensor& x) { return runGraph(layers, weights, {x}); };
}

// A judge, with all that it depends on.
struct KeptJudge {
    DataInfo data;
    int predictionLoss;
    Classifier judge;
};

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

Array trainSwapJudge(const Networks& networks, const Dataset& data, const Progress& progress) {
    constexpr int batchSize = 64;
    constexpr int steps = 1500;
    constexpr double firstRate = 3e-3; // it falls to 0
    const Graph layers = networks.input->judgeGraph(data.info.targetSize());
    const Parameters weights = freshParameters(layers.weightShapes(), generatorFrom({0, Stream::SwapJudge}));

    const at::AutoGradMode learning(true);
    const Adam adam(weights);
    BatchOrder order(data.train.count(), batchSize, /*seed=*/0);
    for (int step = 0; step < steps; ++step) {
        const double done = static_cast<double>(step) / steps;
        progress(done);
        const Samples batch = data.train.subset(order.indices(step));
        const Tensor outputs = runGraph(layers, weights, {networks.input->features(view(batch.inputs))});
        const Tensor loss = networks.target->loss(outputs, view(batch.y()));
        adam.update(gradientsOf({loss}, weights), firstRate * (1 - done), step + 1);
    }
    std::vector<Tensor> values;
    for (const auto& [name, weight] : weights) {
        values.push_back(weight.detach().flatten());
    }
    return toArray(at::cat(values));
}

Classifier swapJudgeFor(const Networks& networks, const Dataset& data, const Progress& progress) {
    constexpr std::size_t mostKept = 4;
    static std::timed_mutex mutex; // guards `kept`. It is held during training, so that no judge is trained twice.
    static std::deque<KeptJudge> kept;

    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
        progress(0); // lets the wait be cancelled
    }
    const int lossKind = networks.settings.predictionLoss;
    const bool isKnownData = !data.info.fingerprint.empty();
    for (const KeptJudge& candidate : kept) {
        if (isKnownData && candidate.data == data.info && candidate.predictionLoss == lossKind) {
            return candidate.judge;
        }
    }
    const Array weights = data.swapJudge.bytes().empty() ? trainSwapJudge(networks, data, progress) : data.swapJudge;
    Classifier judge = judgeWith(networks.input->judgeGraph(data.info.targetSize()), weights);
    kept.push_front({data.info, lossKind, judge});
    if (kept.size() > mostKept) {
        kept.pop_back();
    }
    return judge;
}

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
