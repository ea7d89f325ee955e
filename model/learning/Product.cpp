#include "model/learning/Product.h"

#ifdef DISENIB_ONEDNN
#include <dnnl.h>
#endif

namespace disenib {

Tensor product(const Tensor& a, const Tensor& b) {
    Tensor out = at::empty({a.size(0), b.size(1)});
    productInto(out, a, b);
    return out;
}

void productInto(const Tensor& out, const Tensor& a, const Tensor& b, float keep) {
#ifdef DISENIB_ONEDNN
    // As BLAS names a matrix: by rows or transposed, with the distance from one line to the next.
    const auto layoutOf = [](const Tensor& matrix) {
        return matrix.stride(0) == 1 && matrix.stride(1) == matrix.size(0)
                   ? std::tuple(matrix, 'T', matrix.size(0))
                   : std::tuple(matrix.contiguous(), 'N', matrix.size(1));
    };
    const auto [left, leftOrder, leftLine] = layoutOf(a);
    const auto [right, rightOrder, rightLine] = layoutOf(b);
    if (a.numel() > 0 && b.numel() > 0) {
        if (dnnl_sgemm(leftOrder, rightOrder, a.size(0), b.size(1), a.size(1), 1, left.data_ptr<float>(), leftLine,
                       right.data_ptr<float>(), rightLine, keep, out.data_ptr<float>(), b.size(1)) != dnnl_success) {
            throw std::bad_alloc(); // its only failure for valid shapes
        }
        return;
    }
#endif
    out.addmm_(a, b, keep);
}

} // namespace disenib
