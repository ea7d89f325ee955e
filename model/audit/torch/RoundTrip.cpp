#include "model/audit/torch/RoundTrip.h"

#include "model/measuring/torch/LiveMetrics.h"
#include "model/methods/ClassMap.h"

namespace disenib {
namespace {

// Logistic regression by Newton's method, with one weight for each feature of `features` [N, classes, count].
Tensor fittedWeights(const Tensor& features, const Tensor& labels) {
    constexpr double ridge = 0.1;
    const Tensor truth = oneHot(labels, features.size(1)).to(at::kFloat).flatten();
    Tensor weights = at::zeros(features.size(2));
    for (int step = 0; step < 10; ++step) {
        const Tensor p = features.matmul(weights).softmax(1).unsqueeze(2);
        const Tensor gaps = (features - (p * features).sum(1, true)).flatten(0, 1);
        const Tensor curvature = (gaps * p.flatten(0, 1)).t().mm(gaps) + ridge * at::eye(weights.size(0));
        weights += std::get<0>(at::linalg_solve_ex(curvature, gaps.t().mv(truth) - ridge * weights));
    }
    return weights.nan_to_num(0, 0, 0);
}

} // namespace

Tensor roundTripClues(const Networks& networks, const Tensor& s, const Progress& progress) {
    constexpr std::int64_t mostClasses = 64; // each costs a pass through R and E_s
    const std::int64_t classCount = networks.classCount();
    if (classCount > mostClasses) {
        return at::empty({s.size(0), classCount, 0});
    }
    const auto cluesOf = [&](const Tensor& block) {
        const Tensor length = block.square().sum(1) + 1e-6;
        std::vector<Tensor> clues;
        for (std::int64_t label = 0; label < classCount; ++label) {
            const Tensor y = at::full({block.size(0)}, label, at::kLong);
            const Tensor u = networks.encodeU(networks.reconstruct(block, y));
            const Tensor move = (networks.architecture->hasMap() ? mappedCodes(networks, u, y) : u) - block;
            clues.push_back(at::stack({(move.square().sum(1) + 1e-6).log(), (move * block).sum(1) / length}, 1));
        }
        return at::stack(clues, 1);
    };
    return inBlocks(s, cluesOf, progress).nan_to_num_(0, 0, 0).clamp_(-20, 20);
}

Tensor withClues(const Tensor& logits, const Tensor& clues, const Tensor& labels) {
    const Tensor logPrior = (at::bincount(labels, {}, logits.size(1)) + 0.5).log().expand_as(logits);
    const Tensor features = at::cat({at::stack({logits.nan_to_num(0, 0, 0), logPrior}, 2), clues - clues.mean(0)}, 2);
    const std::vector<Tensor> halves =
        at::randperm(labels.size(0), generatorFrom({0, Stream::Measure, 3}), at::kLong).tensor_split(2);
    Tensor improved = at::empty_like(logits);
    for (const auto& [learned, scored] : {std::pair(halves[0], halves[1]), std::pair(halves[1], halves[0])}) {
        const Tensor weights = fittedWeights(features.index_select(0, learned), labels.index_select(0, learned));
        improved.index_copy_(0, scored, features.index_select(0, scored).matmul(weights));
    }
    return improved;
}

} // namespace disenib
