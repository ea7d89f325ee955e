#pragma once

#include "model/kernels/Product.h"
#include "model/kernels/Tensors.h"

// Dense layers with their activations, as one operation. A slope of 1 is no activation.
namespace disenib {

// Adds the bias to each row of y, and applies the leaky ReLU, in place.
void activate(const Matrix& y, const float* bias, double slope);

// Turns the gradient of y into that of the sums before the activation, in place, and adds its rows to `ofBias`. With
// no activation it only reads `gradient`.
void activateBackward(const Matrix& gradient, const float* y, double slope, float* ofBias);

// Of one layer.
struct Weights {
    Tensor weight; // [outputs, inputs], or for a convolution [outputs, channels, side, side]
    Tensor bias;   // [outputs]
    double slope;  // of the leaky ReLU that follows. 1 is no activation.
};

// leaky_relu(linear(x)) for each of `layers` in turn, from x [N, inputs]. On the CPU, LibTorch spends as long around a
// small matrix product as in it, so the kernel makes one pass for all but the product.
Tensor dense(const Tensor& x, const std::vector<Weights>& layers);
Tensor plainDense(Tensor x, const std::vector<Weights>& layers);

} // namespace disenib
