#pragma once

#include "model/kernels/Dense.h"

// A convolution with its activation, as one operation.
namespace disenib {

// leaky_relu(conv2d(x)), from and to [N, height, width, channels].
Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding);
Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding);

} // namespace disenib
