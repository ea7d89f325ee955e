#include "model/kernels/FlatImages.h"

// Converts and scales pixels in one pass, where LibTorch makes two.
namespace disenib {
namespace {

FOR_EACH_PROCESSOR void scaleToOne(float* out, const std::uint8_t* pixels, std::int64_t count) {
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        out[i] = static_cast<float>(pixels[i]) / 255;
    }
}

} // namespace

Tensor flatImages(const Tensor& pixels) {
    if (pixels.is_floating_point()) {
        return pixels.flatten(1);
    }
    if (!pixels.is_cpu()) {
        return pixels.flatten(1) / 255;
    }
    const Tensor images = at::empty(pixels.sizes());
    scaleToOne(images.data_ptr<float>(), pixels.contiguous().data_ptr<std::uint8_t>(), pixels.numel());
    return images.flatten(1);
}

} // namespace disenib
