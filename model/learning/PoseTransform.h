#pragma once

#include "model/core/Pose.h"
#include "model/learning/Tensors.h"

namespace disenib {

// R's logits [N, pixels] of upright pictures, moved by `amounts` [N, pose dimensions], in standard deviations.
Tensor posed(const Tensor& logits, const Shape& image, std::span<const PoseDimension> pose, const Tensor& amounts);
Tensor plainPosed(const Tensor& logits, const Shape& image, std::span<const PoseDimension> pose, const Tensor& amounts);

} // namespace disenib
