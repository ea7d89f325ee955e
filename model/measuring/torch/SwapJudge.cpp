#include "model/measuring/torch/SwapJudge.h"

#include "model/core/Sampling.h"
#include "model/graph/torch/Adam.h"

#include <deque>

// Trains the swap judge, and keeps the last few.
namespace disenib {
namespace {

Classifier trainJudge(const Networks& networks, const Dataset& data, const Progress& progress) {
    constexpr int batchSize = 64;
    constexpr int steps = 1500;
    constexpr double firstRate = 3e-3; // it falls to 0
    const Graph layers = networks.input->judgeGraph(data.info.targetSize());
    const Parameters weights = freshParameters(layers.weightShapes(), generatorFrom({0, Stream::SwapJudge}));
    Classifier judge = [layers, weights](const Tensor& x) { return runGraph(layers, weights, {x}); };

    const at::AutoGradMode learning(true);
    const Adam adam(weights);
    BatchOrder order(data.train.count(), batchSize, /*seed=*/0);
    for (int step = 0; step < steps; ++step) {
        const double done = static_cast<double>(step) / steps;
        progress(done);
        const Samples batch = data.train.subset(order.indices(step));
        const Tensor outputs = judge(networks.input->features(view(batch.inputs)));
        const Tensor loss = networks.target->loss(outputs, view(batch.y()));
        adam.update(gradientsOf({loss}, weights), firstRate * (1 - done), step + 1);
    }
    return judge;
}

// A judge, with all that it depends on.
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
    const int lossKind = networks.settings.predictionLoss;
    const bool isKnownData = !data.info.fingerprint.empty();
    for (const KeptJudge& candidate : kept) {
        if (isKnownData && candidate.data == data.info && candidate.predictionLoss == lossKind) {
            return candidate.judge;
        }
    }
    Classifier judge = trainJudge(networks, data, progress);
    kept.push_front({data.info, lossKind, judge});
    if (kept.size() > mostKept) {
        kept.pop_back();
    }
    return judge;
}

} // namespace disenib
