#include "model/methods/Whitening.h"

// From each class's moments to its mean and a root of its covariance. All matrices are [classes, size, size].
namespace disenib {
namespace {

// Of symmetric matrices. Of all roots, the symmetric one moves the codes least.
Tensor squareRoots(const Tensor& matrices) {
    const auto [values, vectors] = at::linalg_eigh(matrices);
    return (vectors * values.clamp_min(1e-12).sqrt().unsqueeze(1)).bmm(vectors.transpose(1, 2));
}

// A class with few examples borrows the shape of the others, and a small ridge makes each matrix invertible.
Tensor steadiedCovariances(const Tensor& own, const Tensor& counts, const std::vector<int>& classSizes) {
    const std::int64_t size = own.size(1);
    const Tensor pooled = (own * counts).sum(0) / counts.sum();
    const Tensor examples = counts.minimum(at::tensor(classSizes).view({-1, 1, 1}));
    const Tensor borrowedShare = (size / examples).square().clamp_max(1);
    const Tensor ridge = (1e-4 * pooled.diagonal().mean() + 1e-8) * at::eye(size, at::kDouble);
    return at::lerp(own, pooled.expand_as(own), borrowedShare) + ridge;
}

// A C with C Cᵀ = covariance. The named dimensions are whitened among themselves, and the others given those, so the
// sliders keep their meaning.
Tensor colouringOf(const Tensor& covariance, std::int64_t named) {
    Tensor colouring = at::zeros_like(covariance);
    const Tensor namedColumns = colouring.slice(2, 0, named); // a view
    if (named > 0) {
        const Tensor amongNamed = covariance.slice(1, 0, named).slice(2, 0, named);
        namedColumns.copy_(covariance.slice(2, 0, named).bmm(squareRoots(amongNamed).inverse()));
    }
    if (named < covariance.size(1)) {
        const Tensor unexplained = covariance - namedColumns.bmm(namedColumns.transpose(1, 2));
        const Tensor amongOthers = unexplained.slice(1, named).slice(2, named);
        colouring.slice(1, named).slice(2, named).copy_(squareRoots(amongOthers));
    }
    return colouring;
}

} // namespace

ClassShapes fitClassShapes(const Tensor& sums, const std::vector<int>& classSizes, std::int64_t namedCount) {
    const std::int64_t size = sums.size(1) - 1;
    const Tensor counts = sums.slice(1, size).slice(2, size).clamp_min(1e-3); // [classes, 1, 1]
    const Tensor means = sums.slice(1, 0, size).slice(2, size) / counts;      // [classes, size, 1]
    const Tensor meanSquares = sums.slice(1, 0, size).slice(2, 0, size) / counts;
    const Tensor covariances = meanSquares - means * means.transpose(1, 2);
    return {means, colouringOf(steadiedCovariances(covariances, counts, classSizes), namedCount)};
}

} // namespace disenib
