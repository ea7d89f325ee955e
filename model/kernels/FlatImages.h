#pragma once

#include "model/kernels/Tensors.h"

// Turns stored pixels into what the networks read.
namespace disenib {

// [N, height, width, channels], U8 or already F32, to F32 [N, pixels] in [0, 1].
Tensor flatImages(const Tensor& pixels);

} // namespace disenib
