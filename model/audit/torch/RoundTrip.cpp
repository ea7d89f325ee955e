#include "model/audit/torch/RoundTrip.h"

// Measures the round trip's clues, and weighs them against a probe's logits.
namespace disenib {
namespace {

// Of the round trip through one class, [N, 2].
Tensor cluesOfClass(const Networks& networks, const Tensor& s, std::int64_t label) {
    constexpr double leastSquare = 1e-6;
    const Tensor y = at::full({s.size(0)}, label, at::kLong);
    const Tensor returned = networks.mapToS(networks.encodeU(networks.reconstruct(s, y)), y);
    const Tensor move = returned - s;
    const Tensor logSquaredMove = (move.square().sum(1) + leastSquare).log();
    const Tensor growth = (move * s).sum(1) / (s.square().sum(1) + leastSquare);
    return at::stack({logSquaredMove, growth}, 1);
}

// Logistic regression by Newton's method, with one weight for each feature of `features` [N, classes, count].
Tensor fittedWeights(const Tensor& features, const Tensor& labels) {
    constexpr double ridge = 0.1;
    constexpr int steps = 10;
    const Tensor truth = oneHot(labels, features.size(1)).to(at::kFloat).flatten(); // [N * classes]
    Tensor weights = at::zeros(features.size(2));
    for (int step = 0; step < steps; ++step) {
        const Tensor p = features.matmul(weights).softmax(1).unsqueeze(2);          // [N, classes, 1]
        const Tensor gaps = (features - (p * features).sum(1, true)).flatten(0, 1); // [N * classes, count]
        const Tensor slope = gaps.t().mv(truth) - ridge * weights;
        const Tensor curvature = (gaps * p.flatten(0, 1)).t().mm(gaps) + ridge * at::eye(weights.size(0));
        weights += std::get<0>(at::linalg_solve_ex(curvature, slope));
    }
    return weights.nan_to_num(0, 0, 0);
}

} // namespace

Tensor roundTripClues(const Networks& networks, const Tensor& s, const Progress& progress) {
    constexpr std::int64_t mostClasses = 64; // each costs a pass through R and E_s
    constexpr int greatestClue = 20;
    const std::int64_t classCount = networks.classCount();
    if (classCount > mostClasses) {
        return at::empty({s.size(0), classCount, 0});
    }
    const auto cluesOfBlock = [&](const Tensor& block) {
        std::vector<Tensor> clues(classCount);
        for (std::int64_t label = 0; label < classCount; ++label) {
            clues[label] = cluesOfClass(networks, block, label);
        }
        return at::stack(clues, 1);
    };
    return inBlocks(s, cluesOfBlock, progress).nan_to_num_(0, 0, 0).clamp_(-greatestClue, greatestClue);
}

Tensor withClues(const Tensor& logits, const Tensor& clues, const Tensor& labels) {
    const Tensor logPrior = (at::bincount(labels, {}, logits.size(1)) + 0.5).log().expand_as(logits);
    const Tensor ofProbe = at::stack({logits.nan_to_num(0, 0, 0), logPrior}, 2);
    const Tensor features = at::cat({ofProbe, clues - clues.mean(0)}, 2); // [N, classes, 2 + clues]

    const Tensor order = at::randperm(labels.size(0), generatorFrom({0, Stream::Measure, 3}), at::kLong);
    const std::vector<Tensor> halves = order.tensor_split(2);
    Tensor improved = at::empty_like(logits);
    for (int half = 0; half < 2; ++half) {
        const Tensor& learned = halves[half];
        const Tensor& scored = halves[1 - half];
        const Tensor weights = fittedWeights(features.index_select(0, learned), labels.index_select(0, learned));
        improved.index_copy_(0, scored, features.index_select(0, scored).matmul(weights));
    }
    return improved;
}

} // namespace disenib
