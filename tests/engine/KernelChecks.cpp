#include "model/core/Sampling.h"
#include "model/graph/Pose.h"
#include "model/graph/torch/Adam.h"
#include "model/kernels/Convolution.h"
#include "model/kernels/PixelLoss.h"
#include "model/kernels/Resampling.h"
#include "tests/engine/Checks.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/optim/adam.h>

// Each kernel against LibTorch's own operations.
namespace disenib {
namespace {

Tensor leaf(const Shape& shape) {
    return at::randn(shape, generatorFrom({static_cast<int>(shape.back()), Stream::Measure, shape.front()}))
        .requires_grad_();
}

double largestDifference(const Tensor& a, const Tensor& b) {
    EXPECT(a.sizes() == b.sizes());
    return ((a - b).abs().max() / b.abs().max()).item<double>();
}

void expectSameValuesAndGradients(const Tensor& fused, const Tensor& plain, const std::vector<Tensor>& inputs,
                                  double tolerance = 1e-5) {
    EXPECT_NEAR(largestDifference(fused, plain), 0, tolerance);
    const Tensor weights = leaf(plain.sizes().vec()).detach();
    const std::vector<Tensor> ours = torch::autograd::grad({(fused * weights).sum()}, inputs);
    const std::vector<Tensor> theirs = torch::autograd::grad({(plain * weights).sum()}, inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        EXPECT_NEAR(largestDifference(ours[i], theirs[i]), 0, 10 * tolerance);
    }
}

ENGINE_CHECK(fusedDenseMatchesAutograd) {
    const Tensor x = leaf({9, 21});
    for (const double slope : {0.0, 0.2, 1.0}) {
        const Weights first{leaf({35, 21}), leaf({35}), 0.2};
        const Weights last{leaf({4, 35}), leaf({4}), slope};
        const auto expectSame = [&](const std::vector<Tensor>& inputs) {
            expectSameValuesAndGradients(dense(x, {first, last}), plainDense(x, {first, last}), inputs);
        };
        expectSame({x, first.weight, first.bias, last.weight, last.bias});
        expectSame({x});
        expectSame({first.weight});
    }
}

ENGINE_CHECK(fusedConvolutionMatchesAutograd) {
    // Channels, side, stride and padding. 23 images leave the last group of them short.
    for (const auto& [channels, side, stride, padding] :
         {std::array{1, 4, 2, 1}, {16, 4, 2, 1}, {3, 9, 4, 4}, {5, 2, 1, 1}}) {
        const Tensor x = leaf({23, 17, 14, channels});
        const Weights layer{leaf({6, channels, side, side}), leaf({6}), 0.2};
        expectSameValuesAndGradients(convolve(x, layer, stride, padding), plainConvolve(x, layer, stride, padding),
                                     {x, layer.weight, layer.bias});
    }
}

ENGINE_CHECK(fusedResamplingMatchesGridSampling) {
    Random random(0, Stream::Step);
    for (const int channels : {1, 3}) {
        const Tensor images = leaf({7, 9, 12, channels});
        // No pixel may be read from exactly another's middle, where the gradient jumps.
        const Tensor rounded = view(randomPlacements(7, 3.5, random)).mul(64).round() / 64;
        const Tensor moves = (rounded + at::tensor({0.0F, 0.0F, 1.0F / 256})).requires_grad_();
        const Array still = randomPlacements(7, 0, random);
        expectSameValuesAndGradients(resampled(images, moves), plainResampled(images, moves), {images, moves}, 1e-3);
        EXPECT_NEAR(largestDifference(resampled(images, view(still)), images.flatten(1)), 0, 1e-3);
    }
}

ENGINE_CHECK(fusedPixelLossMatchesAutograd) {
    const Tensor drawn = leaf({9, 21});
    const Tensor x = drawn.detach().flip(0).flip(1).sigmoid();
    EXPECT_NEAR(pixelLoss(at::full({1, 1}, 0.5), at::ones({1, 1}), 0.4, 2).item<double>(),
                0.6 * 0.25 + 0.4 * 0.5 + 2 * 0.25, 1e-6);
    expectSameValuesAndGradients(pixelLoss(drawn, x, 0.4, 0.1).view({1}), plainPixelLoss(drawn, x, 0.4, 0.1).view({1}),
                                 {drawn});
}

ENGINE_CHECK(eachNamedPoseDimensionRaisesItsOwnTrait) {
    const Tensor places = at::arange(28) - 13.5;
    const Tensor ring = (places.square() + (places.unsqueeze(1) * 0.7).square()).sqrt(); // an upright 0
    const Tensor logits = (4 * (1.3 - (ring - 5).abs())).view({1, 784});
    for (const int kind : {strokePose, objectPose}) {
        const std::span pose = poseOf({.sSize = 9, .pose = kind});
        Graph moving;
        const Graph::Value upright = moving.input("logits", {784});
        posed(upright, {28, 28, 1}, pose, moving.input("amounts", {std::ssize(pose)}));
        const auto picture = [&](const Tensor& amounts) {
            return (runGraph(moving, {}, {logits, amounts}).sigmoid() * 255).to(at::kByte).view({1, 28, 28, 1});
        };
        for (int index = 0; index < namedPoseSize({.sSize = 9, .pose = kind}); ++index) {
            const Tensor step = at::eye(std::ssize(pose)).slice(0, index, index + 1);
            const Array both = toArray(at::cat({picture(-step), picture(step)}));
            if (const std::optional<Trait> trait = pose[index].trait) {
                EXPECT(measureTraits(both)[*trait][1] > measureTraits(both)[*trait][0] + 0.8);
            } else {
                EXPECT_NEAR(measureTurns(both, std::array{0, 0})[1], pose[index].amount, 0.02);
            }
        }
    }
}

// Doubles take the path of other devices.
ENGINE_CHECK(bothAdamsMatchLibTorch) {
    for (const at::ScalarType type : {at::kFloat, at::kDouble}) {
        const Parameters ours{{"w", leaf({400, 3}).detach().to(type).requires_grad_()}};
        const Tensor theirs = ours.at("w").detach().clone().requires_grad_();
        const Adam fused(ours);
        torch::optim::Adam plain({theirs}, torch::optim::AdamOptions(0.01).betas({0.5, 0.99}));
        for (int step = 1; step <= 30; ++step) {
            const Tensor target = at::randn({400, 3}, generatorFrom({step, Stream::Step}));
            fused.update(gradientsOf({(ours.at("w") - target).square().sum()}, ours), 0.01, step, 0.5);
            plain.zero_grad();
            (theirs - target).square().sum().backward();
            plain.step();
        }
        EXPECT_NEAR((ours.at("w") - theirs).abs().max().item<double>(), 0, 1e-5);
    }
}

} // namespace
} // namespace disenib
