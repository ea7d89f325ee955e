#pragma once

#include "model/kernels/Tensors.h"

// The error of drawn pixels, as one operation.
namespace disenib {

// The sum of (1 - a) d² + a |d| + g x' (1 - x'), for d = x' - x. Only `drawn`, x', gets a gradient.
Tensor pixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight);
Tensor plainPixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight);

} // namespace disenib
