#include "model/kernels/Product.h"

#include "model/kernels/Kernels.h"

#ifdef DISENIB_ONEDNN
#include <dnnl.h>
#endif

// Matrix products by oneDNN where the build has it, and else by LibTorch.
namespace disenib {
namespace {

Tensor tensorOver(const Matrix& matrix) {
    const Shape strides = matrix.isTransposed ? Shape{1, matrix.rows} : Shape{matrix.columns, 1};
    return at::from_blob(matrix.values, {matrix.rows, matrix.columns}, strides);
}

#ifdef DISENIB_ONEDNN
char transposeFlag(const Matrix& matrix) {
    return matrix.isTransposed ? 'T' : 'N';
}

std::int64_t leadingDimension(const Matrix& matrix) {
    return matrix.isTransposed ? matrix.rows : matrix.columns;
}

void oneDnnProductInto(const Matrix& out, const Matrix& a, const Matrix& b, float keep) {
    const dnnl_status_t status =
        dnnl_sgemm(transposeFlag(a), transposeFlag(b), a.rows, b.columns, a.columns, /*alpha=*/1, a.values,
                   leadingDimension(a), b.values, leadingDimension(b), keep, out.values, out.columns);
    if (status != dnnl_success) {
        throw std::bad_alloc(); // its only failure for valid shapes
    }
}
#endif

} // namespace

Matrix matrixOf(const Tensor& tensor) {
    TORCH_INTERNAL_ASSERT(tensor.dim() == 2 && tensor.is_contiguous());
    return {tensor.data_ptr<float>(), tensor.size(0), tensor.size(1)};
}

Tensor product(const Matrix& a, const Matrix& b) {
    Tensor out = at::empty({a.rows, b.columns});
    productInto(matrixOf(out), a, b);
    return out;
}

void productInto(const Matrix& out, const Matrix& a, const Matrix& b, float keep) {
    TORCH_INTERNAL_ASSERT(a.columns == b.rows && out.rows == a.rows && out.columns == b.columns);
#ifdef DISENIB_ONEDNN
    const bool isEmpty = a.rows * a.columns * b.columns == 0;
    if (!isEmpty && omittedKernel != Kernel::Product) {
        oneDnnProductInto(out, a, b, keep);
        return;
    }
#endif
    tensorOver(out).addmm_(tensorOver(a), tensorOver(b), keep);
}

} // namespace disenib
