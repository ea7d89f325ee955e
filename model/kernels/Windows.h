#pragma once

#include "model/kernels/Product.h"

// Lays the windows of a convolution out as the rows of a matrix, which is known as im2col.
namespace disenib {

struct Windows {
    // `x` is [N, height, width, channels], and `weight` [outputs, channels, side, side].
    Windows(const Tensor& x, const Tensor& weight, std::int64_t step, std::int64_t padding);

    // The rows of so many images, [count * down * across, size].
    [[nodiscard]] Matrix rowsOf(std::int64_t count) const;
    // Fills the rows with the windows of `count` images of x, from `first` on.
    Matrix unfold(const Tensor& x, std::int64_t first, std::int64_t count);
    // The reverse, for gradients: each of those pixels of `ofX` becomes the sum over the rows that have it.
    void fold(const Tensor& ofX, std::int64_t first, std::int64_t count);

    std::int64_t side;
    std::int64_t stride;
    std::int64_t channels;
    std::int64_t height;
    std::int64_t line; // values in a line of an image
    std::int64_t paddedLine;
    std::int64_t margin;       // values of `padded` before the image's first
    std::int64_t down;         // windows
    std::int64_t across;       // windows
    std::int64_t size;         // values in a window
    std::int64_t groupSize;    // the images at a time, whose rows stay in the cache
    std::vector<float> padded; // one image with its padding
    Tensor rows;               // flat, for a group of images
};

} // namespace disenib
