#include "model/kernels/PixelLoss.h"

#include "model/kernels/Kernels.h"

// The kernel for the pixels' loss, and its plain form.
namespace disenib {
namespace {

struct PixelLossInputs {
    Tensor drawn;
    Tensor x;
    float absoluteShare;
    float greyWeight;
};

FOR_EACH_PROCESSOR float pixelLossForward(const PixelLossInputs& inputs) {
    const float* drawn = inputs.drawn.data_ptr<float>();
    const float* x = inputs.x.data_ptr<float>();
    const std::int64_t count = inputs.x.numel();
    const float absolute = inputs.absoluteShare;
    const float grey = inputs.greyWeight;
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < count; ++i) {
        const float gap = drawn[i] - x[i];
        sum += (1 - absolute) * gap * gap + absolute * std::abs(gap) + grey * drawn[i] * (1 - drawn[i]);
    }
    return sum;
}

// The gradient of what is drawn.
FOR_EACH_PROCESSOR Tensor pixelLossBackward(const PixelLossInputs& inputs, float ofSum) {
    Tensor gradient = at::empty(inputs.drawn.sizes());
    float* ofDrawn = gradient.data_ptr<float>();
    const float* drawn = inputs.drawn.data_ptr<float>();
    const float* x = inputs.x.data_ptr<float>();
    const std::int64_t count = inputs.x.numel();
    const float absolute = inputs.absoluteShare;
    const float grey = inputs.greyWeight;
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        const float gap = drawn[i] - x[i];
        ofDrawn[i] = ofSum * (2 * (1 - absolute) * gap + (gap > 0 ? absolute : -absolute) + grey * (1 - 2 * drawn[i]));
    }
    return gradient;
}

} // namespace

Tensor plainPixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight) {
    const Tensor losses = (1 - absoluteShare) * (drawn - x).square() + absoluteShare * (drawn - x).abs() +
                          greyWeight * drawn * (1 - drawn);
    return losses.sum();
}

Tensor pixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight) {
    if (!usesKernel(Kernel::PixelLoss, x)) {
        return plainPixelLoss(drawn, x, absoluteShare, greyWeight);
    }
    const PixelLossInputs inputs{drawn.contiguous(), x.contiguous(), static_cast<float>(absoluteShare),
                                 static_cast<float>(greyWeight)};
    const Tensor sum = at::scalar_tensor(pixelLossForward(inputs), at::kFloat);
    return withBackward(sum, {inputs.drawn}, [inputs](const Tensor& ofSum, const std::vector<bool>& /*isNeeded*/) {
        return Tensors{pixelLossBackward(inputs, ofSum.item<float>())};
    });
}

} // namespace disenib
