#pragma once

#include "model/core/Engine.h"
#include "model/graph/torch/Tensors.h"

namespace disenib {

// All that training and measuring know of one kind of input.
class Input {
public:
    virtual ~Input() = default;
    // From rows of Samples::inputs to what the networks read and draw, F32 [N, features], and back.
    [[nodiscard]] virtual Tensor features(const Tensor& stored) const = 0;
    [[nodiscard]] virtual Tensor stored(const Tensor& features) const = 0;
    // Features, with the random changes that t should learn to ignore.
    [[nodiscard]] virtual Tensor augmented(const Tensor& x, Random random) const = 0;
    // Summed over features, and averaged over rows.
    [[nodiscard]] virtual Tensor loss(const Tensor& drawn, const Tensor& x) const = 0;
    // The same for what is drawn between two classes, against a cross-fade of their own pictures.
    [[nodiscard]] virtual Tensor blendLoss(const Tensor& drawn, const Tensor& fade) const = 0;
};

// The same for one kind of target. `outputs` are D's, and `y` is rows of Samples::y().
class Target {
public:
    virtual ~Target() = default;
    [[nodiscard]] virtual Tensor loss(const Tensor& outputs, const Tensor& y) const = 0;

    [[nodiscard]] virtual Tensor features(const Tensor& y) const = 0;         // what R reads, F32 [N, features]
    [[nodiscard]] virtual Tensor prediction(const Tensor& outputs) const = 0; // as Model::predict() gives it

    // What D's outputs, at the noiseless t and at a sample of it, tell of y.
    [[nodiscard]] virtual Metrics measure(const Tensor& noiseless, const Tensor& noisy, const Samples& samples,
                                          Protocol protocol) const = 0;
};

std::shared_ptr<const Input> imageInput(const Run& run);
std::shared_ptr<const Input> vectorInput(const Run& run);
std::shared_ptr<const Target> classTarget(const Run& run);
std::shared_ptr<const Target> numberTarget(const Run& run);

} // namespace disenib
