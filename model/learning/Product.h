#pragma once

#include "model/learning/Tensors.h"

namespace disenib {

// Matrix products of F32 tensors on the CPU, with no gradient. oneDNN does them where the build has it: unlike
// OpenBLAS, it reads small operands in place.

Tensor product(const Tensor& a, const Tensor& b);
// out = a b + keep * out, for a contiguous `out`.
void productInto(const Tensor& out, const Tensor& a, const Tensor& b, float keep = 0);

} // namespace disenib
