#pragma once

#include "model/graph/torch/Tensors.h"

// What one training step reads of the data.
namespace disenib {

// One step's B samples and all of its randomness, on the training device. Each draw depends only on the seed and the
// step, so the result does not depend on the order of the step's tasks.
struct Batch {
    int step = 0;
    int seed = 0;
    Tensor x;         // [B, features]
    Tensor y;         // [B]: I64 classes, or F32 numbers
    Tensor classes;   // [B, classes], one-hot. For a number they are its quantiles.
    Tensor augmented; // x, as E_t trains on it
    Tensor tNoise;    // [B, t_size], standard normal
    Tensor sNoise;    // [B, s_size], the same, for a method with s

    // These are undefined where the run, or this step, has no use for them.
    Tensor attackStart; // [B / 2, features], from -1 to 1, for adversarial training
    Tensor scrambling;  // an order of the features, for training on outliers
    Tensor traits;      // [B, tied pose dimensions]: standard scores within each row's class
    Tensor blendShares; // [rows, 1], from 0 to 1, for training R on blends of classes

    std::function<Tensor(std::int64_t count)> otherInputs; // like x, of so many samples that are drawn afresh

    // Further standard normal values. Each use in a step has a `purpose` of its own, from 0 to 31.
    [[nodiscard]] Tensor noise(const Shape& shape, int purpose) const {
        constexpr std::int64_t purposeCount = 32;
        const at::Generator generator = generatorFrom({seed, Stream::OtherNoise, purposeCount * step + purpose});
        return sendTo(x.device(), at::randn(shape, generator));
    }
};

} // namespace disenib
