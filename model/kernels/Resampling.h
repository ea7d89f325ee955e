#pragma once

#include "model/graph/torch/Tensors.h"

namespace disenib {

// [N, height, width, channels], U8 or already F32, to F32 [N, pixels] in [0, 1].
Tensor flatImages(const Tensor& pixels);

// F32 images [N, height, width, channels] to [N, pixels], each read through its matrix as randomPlacements() gives
// them, with gradients for both. The edge repeats.
Tensor resampled(const Tensor& images, const Tensor& placements);
Tensor plainResampled(const Tensor& images, const Tensor& placements);

} // namespace disenib
