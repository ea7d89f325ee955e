#pragma once

#include "model/learning/Tensors.h"

// Builds a function for several instruction sets, of which the processor picks one when the program starts.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

namespace disenib {

// On the CPU, LibTorch spends as long around a small matrix product as in it. These leave it the products, and make
// one pass for the rest. Each has a plain twin, which other devices run and the tests compare it with.

struct Weights {
    Tensor weight;
    Tensor bias;
};

// [N, height, width, channels], U8 or already F32, to F32 [N, pixels] in [0, 1].
Tensor flatImages(const Tensor& pixels);

// leaky_relu(linear(x), slope) for x [N, inputs]. A slope of 1 is no activation.
Tensor dense(const Tensor& x, const Weights& layer, double slope);
Tensor plainDense(const Tensor& x, const Weights& layer, double slope);

// leaky_relu(conv2d(x), slope), from and to [N, height, width, channels].
Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding, double slope);
Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding, double slope);

// U8 [N, height, width, channels], moved by randomPlacements(), as F32 [N, pixels] in [0, 1]. The edge repeats.
Tensor placed(const Tensor& pixels, const Tensor& placements);
Tensor plainPlaced(const Tensor& pixels, const Tensor& placements);

} // namespace disenib
