#include "model/measuring/torch/RoundTrip.h"

// Measures the round trip's clues.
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
