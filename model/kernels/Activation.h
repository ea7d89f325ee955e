#pragma once

#include "model/kernels/Product.h"

// The bias and the leaky ReLU that end a dense layer or a convolution. A slope of 1 is no activation.
namespace disenib {

// Adds the bias to each row of y, and applies the leaky ReLU, in place.
void activate(const Matrix& y, const float* bias, double slope);

// Turns the gradient of y into that of the sums before the activation, in place, and adds its rows to `ofBias`. With
// no activation it only reads `gradient`.
void activateBackward(const Matrix& gradient, const float* y, double slope, float* ofBias);

} // namespace disenib
