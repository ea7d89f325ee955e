#include "model/kernels/Dense.h"
#include "model/kernels/Kernels.h"
#include "model/kernels/Product.h"

namespace disenib {
namespace {

// Adds the bias to each row of y, and applies the leaky ReLU, in place.
FOR_EACH_PROCESSOR void activate(const Matrix& y, const float* bias, double slope) {
    const std::int64_t width = y.columns;
    const auto leak = static_cast<float>(slope);
    for (float* row = y.values; row != y.values + y.rows * width; row += width) {
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            const float sum = row[i] + bias[i];
            row[i] = sum * (sum > 0 ? 1 : leak);
        }
    }
}

// Turns the gradient of y into that of the sums before the activation, in place, and adds its rows to `ofBias`. With
// no activation it only reads `gradient`.
FOR_EACH_PROCESSOR void deactivate(const Matrix& gradient, const float* y, double slope, float* ofBias) {
    const std::int64_t width = gradient.columns;
    const auto leak = static_cast<float>(slope);
    for (float* row = gradient.values; row != gradient.values + gradient.rows * width; row += width, y += width) {
        if (slope != 1) {
#pragma omp simd
            for (std::int64_t i = 0; i < width; ++i) {
                row[i] *= y[i] > 0 ? 1 : leak;
            }
        }
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            ofBias[i] += row[i];
        }
    }
}

// at::zeros takes ten times as long for a short one.
Tensor zeroVector(std::int64_t size) {
    Tensor values = at::empty({size});
    std::fill_n(values.data_ptr<float>(), size, 0.0F);
    return values;
}

// A convolution is a dense layer on rows that each hold one window. Those of a few images stay in the cache.
struct Windows {
    static constexpr std::int64_t shortRun = 8;

    Windows(const Tensor& x, const Tensor& weight, std::int64_t step, std::int64_t padding)
        : side(weight.size(2)), stride(step), channels(x.size(3)), height(x.size(1)), line(x.size(2) * channels),
          paddedLine(line + 2 * padding * channels), margin(padding * (paddedLine + channels)),
          down((height + 2 * padding - side) / stride + 1), across((x.size(2) + 2 * padding - side) / stride + 1),
          size(side * side * channels),
          images(std::max<std::int64_t>(80'000 / (down * across * (size + weight.size(0))), 1)),
          padded((height + 2 * padding) * paddedLine + shortRun),
          rows(at::empty({images * down * across * size + shortRun})) {}

    [[nodiscard]] Matrix rowsOf(std::int64_t count) const {
        return {rows.data_ptr<float>(), count * down * across, size};
    }

    std::int64_t side;
    std::int64_t stride;
    std::int64_t channels;
    std::int64_t height;
    std::int64_t line; // values in a line of an image
    std::int64_t paddedLine;
    std::int64_t margin; // values of `padded` before the image's first
    std::int64_t down;
    std::int64_t across;
    std::int64_t size;   // of a window
    std::int64_t images; // at a time
    std::vector<float> padded;
    Tensor rows;
};

// Copies each window of `padded` to a row, or adds the rows back.
FOR_EACH_PROCESSOR void moveWindows(Windows& w, std::int64_t image, bool isBack) {
    const std::int64_t run = w.side * w.channels;
    const std::int64_t line = w.paddedLine;
    float* row = w.rows.data_ptr<float>() + image * w.down * w.across * w.size;
    for (std::int64_t top = 0; top < w.down; ++top) {
        for (std::int64_t left = 0; left < w.across; ++left) {
            float* at = w.padded.data() + w.stride * (top * line + left * w.channels);
            for (const float* end = row + w.size; row != end; at += line, row += run) {
                if (isBack) {
#pragma omp simd
                    for (std::int64_t i = 0; i < run; ++i) {
                        at[i] += row[i];
                    }
                } else if (run <= Windows::shortRun) { // too short to be worth a call. The next run covers the excess.
                    std::memcpy(row, at, Windows::shortRun * sizeof(float));
                } else {
                    std::memcpy(row, at, run * sizeof(float));
                }
            }
        }
    }
}

// The windows of `count` images of x, from `first` on.
Matrix unfold(Windows& w, const Tensor& x, std::int64_t first, std::int64_t count) {
    const float* source = x.data_ptr<float>() + first * w.height * w.line;
    std::ranges::fill(w.padded, 0);
    for (std::int64_t image = 0; image < count; ++image) {
        for (std::int64_t y = 0; y < w.height; ++y, source += w.line) {
            std::copy_n(source, w.line, &w.padded[w.margin + y * w.paddedLine]);
        }
        moveWindows(w, image, false);
    }
    return w.rowsOf(count);
}

// The reverse, for gradients.
void fold(Windows& w, const Tensor& ofX, std::int64_t first, std::int64_t count) {
    float* target = ofX.data_ptr<float>() + first * w.height * w.line;
    for (std::int64_t image = 0; image < count; ++image) {
        std::ranges::fill(w.padded, 0);
        moveWindows(w, image, true);
        for (std::int64_t y = 0; y < w.height; ++y, target += w.line) {
            std::copy_n(&w.padded[w.margin + y * w.paddedLine], w.line, target);
        }
    }
}

// `count` images of `maps` [N, down, across, outputs] from `first` on, with so many places in a row.
Matrix placesOf(const Tensor& maps, std::int64_t first, std::int64_t count, std::int64_t placesInARow) {
    return {maps.data_ptr<float>() + first * maps.size(1) * maps.size(2) * maps.size(3),
            count * maps.size(1) * maps.size(2) / placesInARow, placesInARow * maps.size(3)};
}

} // namespace

Tensor plainDense(Tensor x, const std::vector<Weights>& layers) {
    for (const auto& [weight, bias, slope] : layers) {
        x = at::linear(x, weight.to(x.dtype()), bias.to(x.dtype()));
        x = slope == 1 ? x : at::leaky_relu(x, slope);
    }
    return x;
}

Tensor dense(const Tensor& x, const std::vector<Weights>& layers) {
    if (!takes(Kernel::Dense, x)) {
        return plainDense(x, layers);
    }
    Tensors inputs{x.contiguous()};
    Tensors values{inputs.front()}; // each layer's input, and then the output
    for (const auto& [weight, bias, slope] : layers) {
        values.push_back(product(matrixOf(values.back()), matrixOf(weight).t()));
        activate(matrixOf(values.back()), bias.data_ptr<float>(), slope);
        inputs.insert(inputs.end(), {weight, bias});
    }
    return withBackward(values.back(), inputs, [=](const Tensor& ofY, const std::vector<bool>& isNeeded) {
        Tensors gradients(isNeeded.size());
        gradients[0] = layers.back().slope == 1 ? ofY : ofY.clone();
        for (std::size_t layer = layers.size(); layer-- > 0;) {
            const Matrix ofSums = matrixOf(gradients[0]);
            const Tensor& ofBias = gradients[2 * layer + 2] = zeroVector(ofSums.columns);
            deactivate(ofSums, values[layer + 1].data_ptr<float>(), layers[layer].slope, ofBias.data_ptr<float>());
            if (isNeeded[2 * layer + 1]) {
                gradients[2 * layer + 1] = product(ofSums.t(), matrixOf(values[layer]));
            }
            gradients[0] = layer > 0 || isNeeded[0] ? product(ofSums, matrixOf(layers[layer].weight)) : Tensor();
        }
        return gradients;
    });
}

Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding) {
    return at::leaky_relu(at::conv2d(x.permute({0, 3, 1, 2}), layer.weight, layer.bias, stride, padding), layer.slope)
        .permute({0, 2, 3, 1});
}

Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding) {
    if (!takes(Kernel::Convolution, x)) {
        return plainConvolve(x, layer, stride, padding);
    }
    const Tensor images = x.contiguous();
    const Tensor weight = layer.weight.detach().permute({0, 2, 3, 1}).contiguous();
    const std::int64_t outputs = weight.size(0);
    Windows windows(images, layer.weight, stride, padding);
    const Matrix matrix{weight.data_ptr<float>(), outputs, windows.size};
    // A line of places at a time, since one place has too few outputs to fill a vector register.
    const Tensor biases = layer.bias.detach().expand({windows.across, outputs}).contiguous();
    const Tensor y = at::empty({images.size(0), windows.down, windows.across, outputs});
    for (std::int64_t first = 0; first < images.size(0); first += windows.images) {
        const std::int64_t count = std::min(windows.images, images.size(0) - first);
        productInto(placesOf(y, first, count, 1), unfold(windows, images, first, count), matrix.t());
        activate(placesOf(y, first, count, windows.across), biases.data_ptr<float>(), layer.slope);
    }

    const auto backward = [=](const Tensor& ofY, const std::vector<bool>& isNeeded) mutable {
        const Tensor ofImages = isNeeded[0] ? at::empty(images.sizes()) : Tensor();
        const Tensor ofWeight = zeroVector(weight.numel());
        const Tensor ofBiases = zeroVector(biases.numel());
        const Tensor ofSums = at::empty({windows.images, windows.down, windows.across, outputs});
        for (std::int64_t first = 0; first < images.size(0); first += windows.images) {
            const std::int64_t count = std::min(windows.images, images.size(0) - first);
            const Matrix ofPlaces = placesOf(ofSums, 0, count, 1);
            std::copy_n(placesOf(ofY, first, count, 1).values, ofPlaces.rows * outputs, ofPlaces.values);
            deactivate(placesOf(ofSums, 0, count, windows.across), placesOf(y, first, count, 1).values, layer.slope,
                       ofBiases.data_ptr<float>());
            if (isNeeded[1]) {
                productInto({ofWeight.data_ptr<float>(), outputs, windows.size}, ofPlaces.t(),
                            unfold(windows, images, first, count), 1);
            }
            if (isNeeded[0]) {
                productInto(windows.rowsOf(count), ofPlaces, matrix);
                fold(windows, ofImages, first, count);
            }
        }
        return Tensors{ofImages, ofWeight.view_as(weight).permute({0, 3, 1, 2}), ofBiases.view_as(biases).sum(0)};
    };
    return withBackward(y, {images, layer.weight, layer.bias}, backward);
}

} // namespace disenib
