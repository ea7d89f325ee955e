#include "model/kernels/Windows.h"

#include "model/kernels/Kernels.h"

// Copies between images and the rows of their windows. A run is one line of a window, which is contiguous in both.
namespace disenib {
namespace {

// Runs of up to so many values are copied at this fixed length, which needs no call. The next run overwrites the
// excess, and both buffers have room for that of the last.
constexpr std::int64_t shortRunLength = 8;

KERNEL_HELPER float* firstRowOf(const Windows& windows, std::int64_t image) {
    return windows.rows.data_ptr<float>() + image * windows.down * windows.across * windows.size;
}

KERNEL_HELPER float* cornerOf(Windows& windows, std::int64_t top, std::int64_t left) {
    return windows.padded.data() + windows.stride * (top * windows.paddedLine + left * windows.channels);
}

// From the padded image to the rows of that image of the group.
FOR_EACH_PROCESSOR void copyWindowsToRows(Windows& windows, std::int64_t image) {
    const std::int64_t side = windows.side;
    const std::int64_t runLength = side * windows.channels;
    const std::int64_t line = windows.paddedLine;
    float* run = firstRowOf(windows, image);
    for (std::int64_t top = 0; top < windows.down; ++top) {
        for (std::int64_t left = 0; left < windows.across; ++left) {
            const float* pixels = cornerOf(windows, top, left);
            for (std::int64_t y = 0; y < side; ++y) {
                if (runLength <= shortRunLength) {
                    std::memcpy(run, pixels, shortRunLength * sizeof(float));
                } else {
                    std::memcpy(run, pixels, runLength * sizeof(float));
                }
                pixels += line;
                run += runLength;
            }
        }
    }
}

FOR_EACH_PROCESSOR void addRowsToWindows(Windows& windows, std::int64_t image) {
    const std::int64_t side = windows.side;
    const std::int64_t runLength = side * windows.channels;
    const std::int64_t line = windows.paddedLine;
    const float* run = firstRowOf(windows, image);
    for (std::int64_t top = 0; top < windows.down; ++top) {
        for (std::int64_t left = 0; left < windows.across; ++left) {
            float* pixels = cornerOf(windows, top, left);
            for (std::int64_t y = 0; y < side; ++y) {
#pragma omp simd
                for (std::int64_t i = 0; i < runLength; ++i) {
                    pixels[i] += run[i];
                }
                pixels += line;
                run += runLength;
            }
        }
    }
}

} // namespace

Windows::Windows(const Tensor& x, const Tensor& weight, std::int64_t step, std::int64_t padding)
    : side(weight.size(2)), stride(step), channels(x.size(3)), height(x.size(1)) {
    constexpr std::int64_t valuesInTheCache = 80'000;
    const std::int64_t width = x.size(2);
    const std::int64_t outputs = weight.size(0);

    line = width * channels;
    paddedLine = line + 2 * padding * channels;
    margin = padding * (paddedLine + channels);
    down = (height + 2 * padding - side) / stride + 1;
    across = (width + 2 * padding - side) / stride + 1;
    size = side * side * channels;
    groupSize = std::max<std::int64_t>(valuesInTheCache / (down * across * (size + outputs)), 1);
    padded.resize((height + 2 * padding) * paddedLine + shortRunLength);
    rows = at::empty({groupSize * down * across * size + shortRunLength});
}

Matrix Windows::rowsOf(std::int64_t count) const {
    return {rows.data_ptr<float>(), count * down * across, size};
}

Matrix Windows::unfold(const Tensor& x, std::int64_t first, std::int64_t count) {
    const float* source = x.data_ptr<float>() + first * height * line;
    std::ranges::fill(padded, 0);
    for (std::int64_t image = 0; image < count; ++image) {
        for (std::int64_t y = 0; y < height; ++y) {
            std::copy_n(source, line, &padded[margin + y * paddedLine]);
            source += line;
        }
        copyWindowsToRows(*this, image);
    }
    return rowsOf(count);
}

void Windows::fold(const Tensor& ofX, std::int64_t first, std::int64_t count) {
    float* target = ofX.data_ptr<float>() + first * height * line;
    for (std::int64_t image = 0; image < count; ++image) {
        std::ranges::fill(padded, 0);
        addRowsToWindows(*this, image);
        for (std::int64_t y = 0; y < height; ++y) {
            std::copy_n(&padded[margin + y * paddedLine], line, target);
            target += line;
        }
    }
}

} // namespace disenib
