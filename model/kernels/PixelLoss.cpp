#include "model/kernels/Dense.h"
#include "model/kernels/Kernels.h"

namespace disenib {
namespace {

struct Pixels {
    Tensor drawn;
    Tensor x;
    float absolute;
    float grey;
};

FOR_EACH_PROCESSOR float sumOver(const Pixels& pixels) {
    const float* drawn = pixels.drawn.data_ptr<float>();
    const float* x = pixels.x.data_ptr<float>();
    const std::int64_t count = pixels.x.numel();
    const float absolute = pixels.absolute;
    const float grey = pixels.grey;
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < count; ++i) {
        const float gap = drawn[i] - x[i];
        sum += (1 - absolute) * gap * gap + absolute * std::abs(gap) + grey * drawn[i] * (1 - drawn[i]);
    }
    return sum;
}

FOR_EACH_PROCESSOR Tensor gradientOf(const Pixels& pixels, float ofSum) {
    Tensor gradient = at::empty(pixels.drawn.sizes());
    float* out = gradient.data_ptr<float>();
    const float* drawn = pixels.drawn.data_ptr<float>();
    const float* x = pixels.x.data_ptr<float>();
    const std::int64_t count = pixels.x.numel();
    const float absolute = pixels.absolute;
    const float grey = pixels.grey;
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        const float gap = drawn[i] - x[i];
        out[i] = ofSum * (2 * (1 - absolute) * gap + (gap > 0 ? absolute : -absolute) + grey * (1 - 2 * drawn[i]));
    }
    return gradient;
}

} // namespace

Tensor plainPixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight) {
    return ((1 - absoluteShare) * (drawn - x).square() + absoluteShare * (drawn - x).abs() +
            greyWeight * drawn * (1 - drawn))
        .sum();
}

Tensor pixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight) {
    if (!takes(Kernel::PixelLoss, x)) {
        return plainPixelLoss(drawn, x, absoluteShare, greyWeight);
    }
    const Pixels pixels{drawn.contiguous(), x.contiguous(), static_cast<float>(absoluteShare),
                        static_cast<float>(greyWeight)};
    return withBackward(at::scalar_tensor(sumOver(pixels), at::kFloat), {pixels.drawn},
                        [=](const Tensor& ofSum, const auto& /*isNeeded*/) {
                            return Tensors{gradientOf(pixels, ofSum.item<float>())};
                        });
}

} // namespace disenib
