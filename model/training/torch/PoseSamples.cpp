#include "model/training/torch/PoseSamples.h"

#include "model/graph/Pose.h"

// Copies the images, and measures the traits that the pose is tied to.
namespace disenib {
namespace {

// For each image, the value of one channel that is furthest from the ground.
Tensor strongestInk(const Samples& samples, std::int64_t channel, const Look& look) {
    const Tensor values = view(samples.inputs).select(3, channel); // [N, height, width]
    const Tensor strongest = look.isNegated ? values.amin({1, 2}) : values.amax({1, 2});
    return strongest.to(at::kFloat);
}

// [N, tied dimensions]
Tensor measuredTraits(std::span<const PoseDimension> pose, const Samples& samples, const Look& look) {
    const Traits traits = measureTraits(samples.inputs);
    std::vector<Tensor> columns;
    for (const PoseDimension& dimension : pose) {
        if (dimension.trait) {
            columns.push_back(at::tensor(traits[*dimension.trait]));
        } else if (dimension.motion == Motion::Turn) {
            columns.push_back(at::tensor(measureTurns(samples.inputs, samples.targets.values<int>())));
        } else if (dimension.motion == Motion::Tint) {
            const std::int64_t channel = (std::ssize(columns) - placeOfTint(pose)) % samples.inputShape().back();
            columns.push_back(strongestInk(samples, channel, look));
        }
    }
    return at::stack(columns, 1);
}

// For each row of `values`, the mean of its class. `classes` are one-hot, [N, classes].
Tensor meansOfOwnClass(const Tensor& values, const Tensor& classes) {
    const Tensor shares = classes / classes.sum(0).clamp_min(1);
    return classes.mm(shares.t().mm(values));
}

} // namespace

Samples withMovedCopies(const Networks& networks, const Samples& samples) {
    constexpr double contrast = 1.25; // undoes the blur of resampling
    constexpr int enoughImages = 64'000;
    constexpr int mostCopies = 16; // the originals count as one
    if (!posesStrokes(networks.settings)) {
        return samples;
    }
    const int copies = std::min(enoughImages / samples.count(), mostCopies);
    if (copies < 2) {
        return samples;
    }
    std::vector<Tensor> inputs{view(samples.inputs)};
    const Tensor x = networks.input->features(inputs.front());
    for (int copy = 1; copy < copies; ++copy) {
        const Tensor moved = networks.input->augmented(x, Random(0, Stream::Variants, -copy));
        moved.sub_(0.5).mul_(contrast).add_(0.5).clamp_(0, 1);
        inputs.push_back(networks.input->stored(moved));
    }
    return {toArray(at::cat(inputs)), toArray(view(samples.targets).repeat(copies))};
}

Tensor traitScores(const Networks& networks, const Samples& samples, const Look& look) {
    constexpr double leastDeviation = 1e-3;
    constexpr int greatestScore = 3;
    const Tensor traits = measuredTraits(poseOf(networks.settings), samples, look);
    const Tensor classes = networks.target->features(view(samples.targets));
    const Tensor gaps = traits - meansOfOwnClass(traits, classes);
    const Tensor deviations = meansOfOwnClass(gaps.square(), classes).sqrt().clamp_min(leastDeviation);
    return (gaps / deviations).clamp(-greatestScore, greatestScore);
}

} // namespace disenib
