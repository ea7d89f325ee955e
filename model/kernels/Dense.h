#pragma once

#include "model/graph/torch/Tensors.h"

namespace disenib {

// On the CPU, LibTorch spends as long around a small matrix product as in it. These leave it the products, and make
// one pass for the rest.

struct Weights {
    Tensor weight;
    Tensor bias;
    double slope; // of the leaky ReLU that follows. 1 is no activation.
};

// leaky_relu(linear(x)) for each of `layers` in turn, from x [N, inputs].
Tensor dense(const Tensor& x, const std::vector<Weights>& layers);
Tensor plainDense(Tensor x, const std::vector<Weights>& layers);

// leaky_relu(conv2d(x)), from and to [N, height, width, channels].
Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding);
Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding);

// The sum of (1 - a) d² + a |d| + g x' (1 - x'), for d = x' - x. Only `drawn`, x', gets a gradient.
Tensor pixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight);
Tensor plainPixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight);

} // namespace disenib
