#include "model/learning/Warp.h"

namespace disenib {
namespace {

// One channel of one image, read between its pixels. `source` is F32, so that the reads vectorise.
FOR_EACH_PROCESSOR void resample(float* out, const float* source, const float* matrix, const float* xs, const float* ys,
                                 int height, int width, int channels) {
    const float middleX = static_cast<float>(width - 1) / 2;
    const float middleY = static_cast<float>(height - 1) / 2;
    // Just inside the last pixel, so that its neighbour exists.
    const float lastX = 2 * middleX - 1e-4F;
    const float lastY = 2 * middleY - 1e-4F;
    const int line = width * channels;
#pragma omp simd
    for (int pixel = 0; pixel < height * width; ++pixel) {
        float x = middleX + matrix[0] * xs[pixel] + matrix[1] * ys[pixel] + matrix[2];
        float y = middleY + matrix[3] * xs[pixel] + matrix[4] * ys[pixel] + matrix[5];
        x = x < 0 ? 0 : x;
        x = x > lastX ? lastX : x;
        y = y < 0 ? 0 : y;
        y = y > lastY ? lastY : y;
        const int left = static_cast<int>(x);
        const int top = static_cast<int>(y);
        const int at = top * line + left * channels;
        const float across = x - static_cast<float>(left);
        const float upper = source[at] + across * (source[at + channels] - source[at]);
        const float lower = source[at + line] + across * (source[at + line + channels] - source[at + line]);
        out[pixel] = upper + (y - static_cast<float>(top)) * (lower - upper);
    }
}

FOR_EACH_PROCESSOR void scaleToOne(float* out, const std::uint8_t* pixels, std::int64_t count) {
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        out[i] = static_cast<float>(pixels[i]) / 255;
    }
}

// (x, y) of each pixel from the image's middle, [2, height * width].
Tensor pixelPlaces(std::int64_t height, std::int64_t width, at::Device device) {
    const auto centred = [&](std::int64_t count) {
        return at::arange(count, at::device(device).dtype(at::kFloat)) - static_cast<double>(count - 1) / 2;
    };
    return at::stack({centred(width).expand({height, width}), centred(height).unsqueeze(1).expand({height, width})})
        .flatten(1);
}

} // namespace

Tensor flatImages(const Tensor& pixels) {
    if (pixels.is_floating_point() || !pixels.is_cpu()) {
        return pixels.is_floating_point() ? pixels.flatten(1) : pixels.flatten(1) / 255;
    }
    const Tensor images = at::empty(pixels.sizes());
    scaleToOne(images.data_ptr<float>(), pixels.contiguous().data_ptr<std::uint8_t>(), pixels.numel());
    return images.flatten(1);
}

Tensor plainPlaced(const Tensor& pixels, const Tensor& placements) {
    const std::int64_t height = pixels.size(1);
    const std::int64_t width = pixels.size(2);
    const Tensor from = placements.narrow(2, 0, 2).matmul(pixelPlaces(height, width, pixels.device())) +
                        placements.narrow(2, 2, 1); // [N, 2, height * width]
    const Tensor grid = at::stack({from.select(1, 0) * 2 / (width - 1), from.select(1, 1) * 2 / (height - 1)}, 2);
    constexpr int bilinear = 0;
    constexpr int repeatEdge = 1;
    return at::grid_sampler((pixels / 255).permute({0, 3, 1, 2}), grid.unflatten(1, {height, width}), bilinear,
                            repeatEdge, true)
        .permute({0, 2, 3, 1})
        .flatten(1);
}

Tensor placed(const Tensor& pixels, const Tensor& placements) {
    if (!pixels.is_cpu()) {
        return plainPlaced(pixels, placements);
    }
    const auto height = static_cast<int>(pixels.size(1));
    const auto width = static_cast<int>(pixels.size(2));
    const auto channels = static_cast<int>(pixels.size(3));
    const Tensor places = pixelPlaces(height, width, at::kCPU);
    const Tensor sources = flatImages(pixels);
    const Tensor planes = at::empty({pixels.size(0), channels, height * width});
    const float* xs = places.data_ptr<float>();
    const float* source = sources.data_ptr<float>();
    const float* matrix = placements.data_ptr<float>();
    float* plane = planes.data_ptr<float>();
    for (std::int64_t image = 0; image < pixels.size(0); ++image, source += sources.size(1), matrix += 6) {
        for (int channel = 0; channel < channels; ++channel, plane += height * width) {
            resample(plane, source + channel, matrix, xs, xs + height * width, height, width, channels);
        }
    }
    return planes.transpose(1, 2).flatten(1);
}

} // namespace disenib
