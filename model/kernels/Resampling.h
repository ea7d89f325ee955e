#pragma once

#include "model/kernels/Tensors.h"

// Moves images by affine maps.
namespace disenib {

// From F32 images [N, height, width, channels] to [N, pixels], with gradients for both arguments. `placements` are
// [N, 2, 3]. Each pixel is read from where its image's matrix takes its (x, y, 1), in pixels from the middle. The edge
// repeats.
Tensor resampled(const Tensor& images, const Tensor& placements);
Tensor plainResampled(const Tensor& images, const Tensor& placements);

// For each of `count` images a random shift, turn and stretch, of up to `shift` pixels. F32 [count, 2, 3]:
// the matrix that takes (x, y, 1), in pixels from the middle, to the place that the pixel is read from.
Array randomPlacements(int count, double shift, Random& random);

} // namespace disenib
