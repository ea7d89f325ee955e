#pragma once

#include "model/kernels/Tensors.h"

// Matrix products for the other kernels.
namespace disenib {

// F32 values on the CPU, seen as a matrix. It owns nothing, so unlike a tensor it costs nothing to make or transpose.
struct Matrix {
    float* values;
    std::int64_t rows;
    std::int64_t columns;
    bool isTransposed = false;

    [[nodiscard]] Matrix t() const { return {values, columns, rows, !isTransposed}; }
};

// Of a contiguous tensor with two dimensions.
Matrix matrixOf(const Tensor& tensor);

// Matrix products outside autograd. oneDNN is a third faster than OpenBLAS on a step's shapes.
Tensor product(const Matrix& a, const Matrix& b);
// out = keep * out + a b, for an `out` that is not transposed.
void productInto(const Matrix& out, const Matrix& a, const Matrix& b, float keep = 0);

} // namespace disenib
