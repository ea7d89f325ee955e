#pragma once

#include "model/kernels/Tensors.h"

// Fits the class map's first step, which gives each class's codes a mean of 0 and a covariance of 1.
namespace disenib {

// For each class, u = colouring · z + mean, where z is the whitened code. Both are F64, on the CPU.
struct ClassShapes {
    Tensor means;     // [classes, size, 1]
    Tensor colouring; // [classes, size, size]
};

// `sums` are each class's sums of [u, 1] [u, 1]ᵀ, F64 [classes, size + 1, size + 1]. `classSizes` are the numbers of
// training samples, and the first `namedCount` dimensions have sliders.
ClassShapes fitClassShapes(const Tensor& sums, const std::vector<int>& classSizes, std::int64_t namedCount);

} // namespace disenib
