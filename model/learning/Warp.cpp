#include "model/learning/Warp.h"

#include <torch/csrc/autograd/custom_function.h>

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

// Where each pixel of one image is read from: between four pixels of the source.
struct Taps {
    explicit Taps(const Tensor& images)
        : height(static_cast<int>(images.size(1))), width(static_cast<int>(images.size(2))),
          channels(static_cast<int>(images.size(3))), places(pixelPlaces(height, width, at::kCPU)),
          corner(places.size(1)), across(corner.size()), down(corner.size()) {}

    int height;
    int width;
    int channels;
    Tensor places;
    std::vector<int> corner;   // the offset of the upper left one
    std::vector<float> across; // from it, from 0 to 1
    std::vector<float> down;
};

FOR_EACH_PROCESSOR void locate(Taps& taps, const float* matrix) {
    const float middleX = static_cast<float>(taps.width - 1) / 2;
    const float middleY = static_cast<float>(taps.height - 1) / 2;
    // Just inside the last pixel, so that its neighbour exists.
    const float lastX = 2 * middleX - 1e-4F;
    const float lastY = 2 * middleY - 1e-4F;
    const int count = taps.height * taps.width;
    const int channels = taps.channels;
    const int line = taps.width * channels;
    const float* xs = taps.places.data_ptr<float>();
    const float* ys = xs + count;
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
        corner[pixel] = top * line + left * channels;
        across[pixel] = x - static_cast<float>(left);
        down[pixel] = y - static_cast<float>(top);
    }
}

// Reads one channel into `out`.
FOR_EACH_PROCESSOR void gather(const Taps& taps, const float* source, float* out) {
    const int next = taps.channels;
    const int line = taps.width * next;
    const int count = taps.height * taps.width;
    const int* corner = taps.corner.data();
    const float* across = taps.across.data();
    const float* down = taps.down.data();
#pragma omp simd
    for (int pixel = 0; pixel < count; ++pixel) {
        const int at = corner[pixel];
        const float upper = source[at] + across[pixel] * (source[at + next] - source[at]);
        const float lower = source[at + line] + across[pixel] * (source[at + line + next] - source[at + line]);
        out[pixel] = upper + down[pixel] * (lower - upper);
    }
}

// Adds one channel's part to the gradients of the source and of the matrix.
FOR_EACH_PROCESSOR void scatter(const Taps& taps, const float* source, const float* ofOut, float* ofSource,
                                float* ofMatrix) {
    const int next = taps.channels;
    const int line = taps.width * next;
    const int count = taps.height * taps.width;
    const float* xs = taps.places.data_ptr<float>();
    std::array<float, 6> sums{};
    for (int pixel = 0; pixel < count; ++pixel) {
        const int at = taps.corner[pixel];
        const float across = taps.across[pixel];
        const float lower = ofOut[pixel] * taps.down[pixel];
        const float upper = ofOut[pixel] - lower;
        ofSource[at] += upper - upper * across;
        ofSource[at + next] += upper * across;
        ofSource[at + line] += lower - lower * across;
        ofSource[at + line + next] += lower * across;
        const float upperStep = source[at + next] - source[at];
        const float lowerStep = source[at + line + next] - source[at + line];
        // Beyond the edge a move changes nothing.
        const auto isInside = [](float share) { return share > 0 && share < 0.9998F; };
        const float ofX = isInside(across) ? upper * upperStep + lower * lowerStep : 0;
        const float ofY = isInside(taps.down[pixel])
                              ? ofOut[pixel] * (source[at + line] - source[at] + across * (lowerStep - upperStep))
                              : 0;
        const float x = xs[pixel];
        const float y = xs[count + pixel];
        sums = {sums[0] + ofX * x, sums[1] + ofX * y, sums[2] + ofX,
                sums[3] + ofY * x, sums[4] + ofY * y, sums[5] + ofY};
    }
    std::transform(sums.begin(), sums.end(), ofMatrix, ofMatrix, std::plus());
}

// Calls `use` with the offsets of each image's channel: among the sources, the planes [N, channels, pixels] and the
// matrices.
template <typename Use> void forEachChannel(const Tensor& images, const Tensor& placements, const Use& use) {
    Taps taps(images);
    const std::int64_t plane = std::ssize(taps.corner);
    for (std::int64_t image = 0; image < images.size(0); ++image) {
        locate(taps, placements.data_ptr<float>() + 6 * image);
        for (int channel = 0; channel < taps.channels; ++channel) {
            use(taps, image * taps.channels * plane + channel, (image * taps.channels + channel) * plane, 6 * image);
        }
    }
}

struct Resampling : torch::autograd::Function<Resampling> {
    using Tensors = torch::autograd::variable_list;

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& images, const Tensor& placements) {
        Tensor planes = at::empty({images.size(0), images.size(3), images.size(1) * images.size(2)});
        forEachChannel(images, placements, [&](const Taps& taps, auto source, auto plane, auto /*matrix*/) {
            gather(taps, images.data_ptr<float>() + source, planes.data_ptr<float>() + plane);
        });
        context->save_for_backward({images, placements});
        return planes;
    }

    static Tensors backward(torch::autograd::AutogradContext* context, const Tensors& outputs) {
        const Tensors saved = context->get_saved_variables();
        const Tensor ofPlanes = outputs[0].contiguous();
        Tensors gradients{at::zeros_like(saved[0]), at::zeros_like(saved[1])};
        forEachChannel(saved[0], saved[1], [&](const Taps& taps, auto source, auto plane, auto matrix) {
            scatter(taps, saved[0].data_ptr<float>() + source, ofPlanes.data_ptr<float>() + plane,
                    gradients[0].data_ptr<float>() + source, gradients[1].data_ptr<float>() + matrix);
        });
        return gradients;
    }
};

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
    return images.is_cpu() ? Resampling::apply(images.contiguous(), placements.contiguous()).transpose(1, 2).flatten(1)
                           : plainResampled(images, placements);
}

} // namespace disenib
