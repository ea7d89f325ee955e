#pragma once

#include "model/learning/Tensors.h"

namespace disenib {

// On the CPU, LibTorch spends as long around a small matrix product as in it. These leave it the products, and make
// one pass for the rest. Each has a plain twin, which other devices run and the tests compare it with.

struct Weights {
    Tensor weight;
    Tensor bias;
};

// leaky_relu(linear(x), slope) for x [N, inputs]. A slope of 1 is no activation.
Tensor dense(const Tensor& x, const Weights& layer, double slope);
Tensor plainDense(const Tensor& x, const Weights& layer, double slope);

// leaky_relu(conv2d(x), slope), from and to [N, height, width, channels].
Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding, double slope);
Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding, double slope);

// The sum of (1 - a) d² + a |d| + g x' (1 - x'), for d = x' - x. Only `drawn`, x', gets a gradient.
Tensor pixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight);
Tensor plainPixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight);

// The cross-entropy of picking each row of `f` [N, rank] its own row of `g` among `others` [M, rank], by dot products.
Tensor contrastiveLoss(const Tensor& f, const Tensor& g, const Tensor& others);
Tensor plainContrastiveLoss(const Tensor& f, const Tensor& g, const Tensor& others);

} // namespace disenib
