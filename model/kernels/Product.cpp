#include "model/kernels/Product.h"

#include "model/kernels/Kernels.h"

#ifdef DISENIB_ONEDNN
#include <dnnl.h>
#endif

namespace disenib {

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
    if (a.rows * a.columns * b.columns > 0 && omittedKernel != Kernel::Product) {
        const auto order = [](const Matrix& matrix) { return matrix.isTransposed ? 'T' : 'N'; };
        const auto line = [](const Matrix& matrix) { return matrix.isTransposed ? matrix.rows : matrix.columns; };
        if (dnnl_sgemm(order(a), order(b), a.rows, b.columns, a.columns, 1, a.values, line(a), b.values, line(b), keep,
                       out.values, out.columns) != dnnl_success) {
            throw std::bad_alloc(); // its only failure for valid shapes
        }
        return;
    }
#endif
    const auto tensorOf = [](const Matrix& matrix) {
        return at::from_blob(matrix.values, {matrix.rows, matrix.columns},
                             matrix.isTransposed ? Shape{1, matrix.rows} : Shape{matrix.columns, 1});
    };
    tensorOf(out).addmm_(tensorOf(a), tensorOf(b), keep);
}

} // namespace disenib
