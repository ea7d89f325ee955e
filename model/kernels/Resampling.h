#pragma once

#include "model/graph/torch/Tensors.h"

// Moves images by affine maps.
namespace disenib {

// From F32 images [N, height, width, channels] to [N, pixels], with gradients for both arguments. `placements` are
// [N, 2, 3]. Each pixel is read from where its image's matrix takes its (x, y, 1), in pixels from the middle. The edge
// repeats.
Tensor resampled(const Tensor& images, const Tensor& placements);
Tensor plainResampled(const Tensor& images, const Tensor& placements);

} // namespace disenib
