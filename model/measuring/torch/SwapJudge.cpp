#include "model/measuring/torch/SwapJudge.h"

#include "model/graph/Layers.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/training/Batches.h"
#include "model/training/torch/Adam.h"
#include "model/training/torch/Gradients.h"

#include <deque>

namespace disenib {
namespace {

Graph swapJudgeGraph(const Dataset& data) {
    using namespace graph;
    if (!data.info.hasImages()) {
        return denseGraph("head", {featureCount(data.info.features), 64, 64, data.info.targetSize()});
    }
    const Shape image = data.train.inputShape();
    const std::int64_t stride = firstStride(image);
    Graph judge;
    Value x = convolution(reshape(judge.input("x", {valueCount(image)}), image), "conv.0",
                          {16, 2 * stride + 1, stride, stride}, 0);
    x = convolution(x, "conv.2", {32, 3, 2, 1}, 0);
    layers(reshape(x, {valueCount(x.shape())}), "head", {64, data.info.targetSize()});
    return judge;
}

Classifier trainedJudge(const Networks& networks, const Dataset& data, const Progress& progress) {
    constexpr int batchSize = 64;
    constexpr int steps = 1500;
    constexpr double firstRate = 3e-3; // it falls to 0
    const Graph layers = swapJudgeGraph(data);
    const Parameters weights = freshParameters(layers.weightShapes(), generatorFrom({0, Stream::SwapJudge}));
    Classifier judge = [=](const Tensor& x) { return runGraph(layers, weights, {x}); };
    const at::AutoGradMode learning(true);
    const Adam adam(weights);
    BatchOrder order(data.train.count(), batchSize, 0);
    for (int step = 0; step < steps; ++step) {
        const double done = static_cast<double>(step) / steps;
        progress(done);
        const Samples batch = data.train.subset(order.indices(step));
        const Tensor loss = networks.target->loss(judge(networks.input->features(view(batch.inputs))), view(batch.y()));
        adam.update(gradientsOf({loss}, weights), firstRate * (1 - done), step + 1);
    }
    return judge;
}

struct KeptJudge {
    DataInfo data;
    int predictionLoss;
    Classifier judge;
};

} // namespace

Classifier swapJudgeFor(const Networks& networks, const Dataset& data, const Progress& progress) {
    constexpr std::size_t mostKept = 4;
    static std::timed_mutex mutex; // guards `kept`. It is held during training, so that no judge is trained twice.
    static std::deque<KeptJudge> kept;

    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
        progress(0); // lets the wait be cancelled
    }
    const bool isKnownData = !data.info.fingerprint.empty();
    for (const KeptJudge& candidate : kept) {
        if (isKnownData && candidate.data == data.info &&
            candidate.predictionLoss == networks.settings.predictionLoss) {
            return candidate.judge;
        }
    }
    kept.push_front({data.info, networks.settings.predictionLoss, trainedJudge(networks, data, progress)});
    kept.resize(std::min(kept.size(), mostKept));
    return kept.front().judge;
}

Judgement judgementOf(const Classifier& judge, const Input& input, const Tensor& inputs, const Tensor& y,
                      const Progress& progress) {
    constexpr double darkestGrey = 0.2;
    constexpr double lightestGrey = 0.8;
    double greyPixels = 0;
    double ink = 0;
    const auto read = [&](const Tensor& block) {
        const Tensor x = input.features(block);
        greyPixels += x.gt(darkestGrey).logical_and(x.lt(lightestGrey)).count_nonzero().item<double>();
        ink += x.sum().item<double>();
        return judge(x);
    };
    const Tensor outputs = inBlocks(inputs, read, progress);
    const double score =
        y.is_floating_point() ? correlation(outputs.squeeze(1), y) : accuracy(outputs, y.to(at::kLong));
    return {score, greyPixels / ink};
}

} // namespace disenib
