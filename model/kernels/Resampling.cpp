#include "model/kernels/Resampling.h"

#include "model/kernels/Kernels.h"

namespace disenib {
namespace {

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

// Where each pixel of one image is read from: between four pixels of the source. Only the loops that follow `corner`
// do not vectorise, so they do nothing but move values.
struct Taps {
    explicit Taps(const Tensor& planes)
        : height(static_cast<int>(planes.size(2))), width(static_cast<int>(planes.size(3))), count(height * width),
          xs(count), ys(count), corner(count), across(count), down(count), upper(2 * xs.size()), lower(upper.size()) {
        for (int pixel = 0; pixel < count; ++pixel) {
            const auto [y, x] = std::div(pixel, width);
            xs[pixel] = static_cast<float>(2 * x + 1 - width) / 2;
            ys[pixel] = static_cast<float>(2 * y + 1 - height) / 2;
        }
    }

    int height;
    int width;
    int count;
    std::vector<float> xs; // of each pixel, from the middle
    std::vector<float> ys;
    std::vector<int> corner;   // the offset of the upper left one of the four
    std::vector<float> across; // from it, from 0 to 1
    std::vector<float> down;
    std::vector<float> upper; // the four values, or their gradients, as two pairs [count, 2]
    std::vector<float> lower;
};

FOR_EACH_PROCESSOR void locate(Taps& taps, const float* matrix) {
    const float middleX = static_cast<float>(taps.width - 1) / 2;
    const float middleY = static_cast<float>(taps.height - 1) / 2;
    // Just inside the last pixel, so that its neighbour exists.
    const float lastX = 2 * middleX - 1e-4F;
    const float lastY = 2 * middleY - 1e-4F;
    const int count = taps.count;
    const int width = taps.width;
    const float* xs = taps.xs.data();
    const float* ys = taps.ys.data();
    int* corner = taps.corner.data();
    float* across = taps.across.data();
    float* down = taps.down.data();
#pragma omp simd
    for (int pixel = 0; pixel < count; ++pixel) {
        float x = middleX + matrix[0] * xs[pixel] + matrix[1] * ys[pixel] + matrix[2];
        float y = middleY + matrix[3] * xs[pixel] + matrix[4] * ys[pixel] + matrix[5];
        x = x > 0 ? x : 0; // in this form NaN becomes 0 too
        x = x > lastX ? lastX : x;
        y = y > 0 ? y : 0;
        y = y > lastY ? lastY : y;
        const int left = static_cast<int>(x);
        const int top = static_cast<int>(y);
        corner[pixel] = top * width + left;
        across[pixel] = x - static_cast<float>(left);
        down[pixel] = y - static_cast<float>(top);
    }
}

void fetch(Taps& taps, const float* source) {
    const float* below = source + taps.width;
    float* upper = taps.upper.data();
    float* lower = taps.lower.data();
    for (const int at : taps.corner) {
        std::memcpy(std::exchange(upper, upper + 2), source + at, 2 * sizeof(float));
        std::memcpy(std::exchange(lower, lower + 2), below + at, 2 * sizeof(float));
    }
}

FOR_EACH_PROCESSOR void interpolate(const Taps& taps, float* out) {
    const std::int64_t count = taps.count;
    const float* across = taps.across.data();
    const float* down = taps.down.data();
    const float* upper = taps.upper.data();
    const float* lower = taps.lower.data();
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        const float above = upper[2 * i] + across[i] * (upper[2 * i + 1] - upper[2 * i]);
        const float below = lower[2 * i] + across[i] * (lower[2 * i + 1] - lower[2 * i]);
        out[i] = above + down[i] * (below - above);
    }
}

// Adds to the gradient of the matrix, and replaces the fetched values with their gradients.
FOR_EACH_PROCESSOR void differentiateTaps(Taps& taps, const float* ofOut, float* ofMatrix) {
    const std::int64_t count = taps.count;
    const float* xs = taps.xs.data();
    const float* ys = taps.ys.data();
    const float* across = taps.across.data();
    const float* down = taps.down.data();
    float* upper = taps.upper.data();
    float* lower = taps.lower.data();
    float xByX = 0, xByY = 0, xShift = 0, yByX = 0, yByY = 0, yShift = 0; // NOLINT(readability-isolate-declaration)
#pragma omp simd reduction(+ : xByX, xByY, xShift, yByX, yByY, yShift)
    for (std::int64_t i = 0; i < count; ++i) {
        const float ofLower = ofOut[i] * down[i];
        const float ofUpper = ofOut[i] - ofLower;
        const float upperStep = upper[2 * i + 1] - upper[2 * i];
        const float lowerStep = lower[2 * i + 1] - lower[2 * i];
        // Beyond the edge a move changes nothing.
        const auto inside = [](float share) { return (share > 0 ? 1.0F : 0.0F) - (share < 0.9998F ? 0.0F : 1.0F); };
        const float ofX = inside(across[i]) * (ofUpper * upperStep + ofLower * lowerStep);
        const float ofY =
            inside(down[i]) * ofOut[i] * (lower[2 * i] - upper[2 * i] + across[i] * (lowerStep - upperStep));
        xByX += ofX * xs[i], xByY += ofX * ys[i], xShift += ofX;
        yByX += ofY * xs[i], yByY += ofY * ys[i], yShift += ofY;
        upper[2 * i] = ofUpper - ofUpper * across[i];
        upper[2 * i + 1] = ofUpper * across[i];
        lower[2 * i] = ofLower - ofLower * across[i];
        lower[2 * i + 1] = ofLower * across[i];
    }
    std::ranges::transform(std::array{xByX, xByY, xShift, yByX, yByY, yShift}, std::span(ofMatrix, 6), ofMatrix,
                           std::plus());
}

// The reverse of fetch(). Neighbours write to the same values, so it takes every fourth pixel in turn, and a sum need
// not wait for the last one.
void scatter(const Taps& taps, float* ofSource) {
    const auto addPair = [](float* to, const float* pair) {
        const std::array sums{to[0] + pair[0], to[1] + pair[1]};
        std::memcpy(to, sums.data(), sizeof sums);
    };
    for (std::size_t first = 0; first < 4; ++first) {
        for (std::size_t i = first; i < taps.corner.size(); i += 4) {
            addPair(ofSource + taps.corner[i], &taps.upper[2 * i]);
            addPair(ofSource + taps.corner[i] + taps.width, &taps.lower[2 * i]);
        }
    }
}

// Fetches each of `planes` [N, channels, height, width] in turn, and calls `use` with its offset and its matrix's.
template <typename Use> void forEachPlane(const Tensor& planes, const Tensor& placements, const Use& use) {
    Taps taps(planes);
    const float* sources = planes.data_ptr<float>();
    const float* matrices = placements.data_ptr<float>();
    for (std::int64_t image = 0, plane = 0; image < planes.size(0); ++image) {
        locate(taps, matrices + 6 * image);
        for (std::int64_t channel = 0; channel < planes.size(1); ++channel, plane += taps.count) {
            fetch(taps, sources + plane);
            use(taps, plane, 6 * image);
        }
    }
}

Tensor resampledPlanes(const Tensor& planes, const Tensor& placements) {
    const Tensor moved = at::empty(planes.sizes());
    forEachPlane(planes, placements, [&](const Taps& taps, std::int64_t plane, std::int64_t /*matrix*/) {
        interpolate(taps, moved.data_ptr<float>() + plane);
    });
    return withBackward(moved, {planes, placements}, [=](const Tensor& ofMoved, const auto& /*isNeeded*/) {
        Tensors gradients{at::empty(planes.sizes()), at::zeros(placements.sizes())};
        forEachPlane(planes, placements, [&](Taps& taps, std::int64_t plane, std::int64_t matrix) {
            differentiateTaps(taps, ofMoved.data_ptr<float>() + plane, gradients[1].data_ptr<float>() + matrix);
            float* ofSource = gradients[0].data_ptr<float>() + plane;
            std::fill_n(ofSource, taps.count, 0.0F);
            scatter(taps, ofSource);
        });
        return gradients;
    });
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

Tensor plainResampled(const Tensor& images, const Tensor& placements) {
    const std::int64_t height = images.size(1);
    const std::int64_t width = images.size(2);
    const Tensor from = placements.narrow(2, 0, 2).matmul(pixelPlaces(height, width, images.device())) +
                        placements.narrow(2, 2, 1); // [N, 2, height * width]
    const Tensor grid = at::stack({from.select(1, 0) * 2 / (width - 1), from.select(1, 1) * 2 / (height - 1)}, 2);
    constexpr int bilinear = 0;
    constexpr int repeatEdge = 1;
    return at::grid_sampler(images.permute({0, 3, 1, 2}), grid.unflatten(1, {height, width}), bilinear, repeatEdge,
                            true)
        .permute({0, 2, 3, 1})
        .flatten(1);
}

Tensor resampled(const Tensor& images, const Tensor& placements) {
    if (!takes(Kernel::Resampling, images)) {
        return plainResampled(images, placements);
    }
    const Tensor planes = images.permute({0, 3, 1, 2}).contiguous();
    return resampledPlanes(planes, placements.contiguous()).permute({0, 2, 3, 1}).flatten(1);
}

} // namespace disenib
