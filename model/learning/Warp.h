#pragma once

#include "model/learning/Tensors.h"

namespace disenib {

// [N, height, width, channels], U8 or already F32, to F32 [N, pixels] in [0, 1].
Tensor flatImages(const Tensor& pixels);

// The same for U8 images, moved by randomPlacements(). The edge repeats. Other devices run the plain twin, and the
// tests compare the two.
Tensor placed(const Tensor& pixels, const Tensor& placements);
Tensor plainPlaced(const Tensor& pixels, const Tensor& placements);

} // namespace disenib
