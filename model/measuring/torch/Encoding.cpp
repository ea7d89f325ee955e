#include "model/measuring/torch/Encoding.h"

// Encodes many samples, and encodes drawings again.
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

} // namespace

Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) {
        const Posterior q = networks.encodeT(networks.input->features(block));
        return at::stack({q.mean, q.sigma}, 1);
    };
    const Tensor both = inBlocks(view(inputs), encode, progress); // [N, 2, t_size]
    return {both.select(1, 0), both.select(1, 1)};
}

Tensor encodeAllU(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) { return networks.encodeU(networks.input->features(block)); };
    return inBlocks(view(inputs), encode, progress);
}

Tensor mapByPrediction(const Networks& networks, const Tensor& u, const Tensor& t) {
    if (!networks.architecture->hasMap()) {
        return u;
    }
    return networks.mapToS(u, networks.decode(t).argmax(1));
}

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

} // namespace disenib
