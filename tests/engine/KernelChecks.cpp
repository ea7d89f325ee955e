#include "model/core/Batches.h"
#include "model/learning/Adam.h"
#include "model/learning/Fused.h"
#include "model/learning/Gradients.h"
#include "model/learning/Warp.h"
#include "tests/engine/Checks.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/optim/adam.h>

// Each hand-fused piece against LibTorch's own.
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

void expectSameValuesAndGradients(const Tensor& fused, const Tensor& plain, const std::vector<Tensor>& inputs) {
    EXPECT_NEAR(largestDifference(fused, plain), 0, 1e-5);
    const Tensor weights = leaf(plain.sizes().vec()).detach();
    const std::vector<Tensor> ours = torch::autograd::grad({(fused * weights).sum()}, inputs);
    const std::vector<Tensor> theirs = torch::autograd::grad({(plain * weights).sum()}, inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        EXPECT_NEAR(largestDifference(ours[i], theirs[i]), 0, 1e-4);
    }
}

ENGINE_CHECK(fusedDenseMatchesAutograd) {
    const Tensor x = leaf({9, 21});
    const Weights layer{leaf({35, 21}), leaf({35})};
    for (const double slope : {0.0, 0.2, 1.0}) {
        expectSameValuesAndGradients(dense(x, layer, slope), plainDense(x, layer, slope),
                                     {x, layer.weight, layer.bias});
    }
    expectSameValuesAndGradients(dense(x, layer, 0), plainDense(x, layer, 0), {x});
}

ENGINE_CHECK(fusedConvolutionMatchesAutograd) {
    // Channels, side, stride and padding. 23 images leave the last group of them short.
    for (const auto& [channels, side, stride, padding] :
         {std::array{1, 4, 2, 1}, {16, 4, 2, 1}, {3, 9, 4, 4}, {5, 2, 1, 1}}) {
        const Tensor x = leaf({23, 17, 14, channels});
        const Weights layer{leaf({6, channels, side, side}), leaf({6})};
        expectSameValuesAndGradients(convolve(x, layer, stride, padding, 0.2),
                                     plainConvolve(x, layer, stride, padding, 0.2), {x, layer.weight, layer.bias});
    }
}

ENGINE_CHECK(fusedPlacementMatchesGridSampling) {
    Random random(0, Stream::Step);
    for (const int channels : {1, 3}) {
        const Tensor pixels = at::randint(256, {7, 9, 12, channels}, generatorFrom(random), at::kByte);
        const Array moves = randomPlacements(7, {.shift = 3, .rotation = 40, .zoom = 0.3}, random);
        const Array still = randomPlacements(7, {.shift = 0, .rotation = 0, .zoom = 0}, random);
        EXPECT_NEAR(largestDifference(placed(pixels, view(moves)), plainPlaced(pixels, view(moves))), 0, 1e-3);
        EXPECT_NEAR(largestDifference(placed(pixels, view(still)), pixels.flatten(1) / 255), 0, 1e-3);
        EXPECT(largestDifference(placed(pixels, view(moves)), flatImages(pixels)) > 0.5);
    }
}

// Doubles take the path of other devices.
ENGINE_CHECK(bothAdamsMatchLibTorch) {
    for (const at::ScalarType type : {at::kFloat, at::kDouble}) {
        const Parameters ours{{"w", leaf({400, 3}).detach().to(type).requires_grad_()}};
        const Tensor theirs = ours.at("w").detach().clone().requires_grad_();
        const Adam fused(ours);
        torch::optim::Adam plain({theirs}, torch::optim::AdamOptions(0.01).betas({0.5, Adam::beta2}));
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
