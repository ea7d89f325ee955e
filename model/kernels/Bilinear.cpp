#include "model/kernels/Bilinear.h"

#include "model/kernels/Kernels.h"

// The loops of bilinear interpolation. Those that follow `corner` cannot be vectorised, so they only move values.
namespace disenib {
namespace {

// In this form NaN becomes 0 too.
KERNEL_HELPER float withinImage(float place, float last) {
    place = place > 0 ? place : 0;
    return place > last ? last : place;
}

// 0 for a place that withinImage() held at an edge, where a move changes nothing, and else 1. `share` is its fraction.
KERNEL_HELPER float oneIfInside(float share) {
    constexpr float shareAtLastPixel = 0.9998F;
    return (share > 0 ? 1.0F : 0.0F) - (share < shareAtLastPixel ? 0.0F : 1.0F);
}

FOR_EACH_PROCESSOR void locateCorners(BilinearReader& reader, const float* matrix) {
    constexpr float inset = 1e-4F; // places end just inside the last pixel, so that each has a next neighbour
    const float middleX = static_cast<float>(reader.width - 1) / 2;
    const float middleY = static_cast<float>(reader.height - 1) / 2;
    const float lastX = 2 * middleX - inset;
    const float lastY = 2 * middleY - inset;
    const int count = reader.count;
    const int width = reader.width;
    const float* xs = reader.xs.data();
    const float* ys = reader.ys.data();
    int* corner = reader.corner.data();
    float* across = reader.across.data();
    float* down = reader.down.data();
#pragma omp simd
    for (int pixel = 0; pixel < count; ++pixel) {
        const float x = withinImage(middleX + matrix[0] * xs[pixel] + matrix[1] * ys[pixel] + matrix[2], lastX);
        const float y = withinImage(middleY + matrix[3] * xs[pixel] + matrix[4] * ys[pixel] + matrix[5], lastY);
        const int left = static_cast<int>(x);
        const int top = static_cast<int>(y);
        corner[pixel] = top * width + left;
        across[pixel] = x - static_cast<float>(left);
        down[pixel] = y - static_cast<float>(top);
    }
}

void gatherPairs(BilinearReader& reader, const float* source) {
    const float* nextLine = source + reader.width;
    float* upper = reader.upper.data();
    float* lower = reader.lower.data();
    for (const int offset : reader.corner) {
        std::memcpy(upper, source + offset, 2 * sizeof(float));
        std::memcpy(lower, nextLine + offset, 2 * sizeof(float));
        upper += 2;
        lower += 2;
    }
}

FOR_EACH_PROCESSOR void interpolatePairs(const BilinearReader& reader, float* out) {
    const std::int64_t count = reader.count;
    const float* across = reader.across.data();
    const float* down = reader.down.data();
    const float* upper = reader.upper.data();
    const float* lower = reader.lower.data();
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        const float above = upper[2 * i] + across[i] * (upper[2 * i + 1] - upper[2 * i]);
        const float below = lower[2 * i] + across[i] * (lower[2 * i + 1] - lower[2 * i]);
        out[i] = above + down[i] * (below - above);
    }
}

// Adds to the gradient of the matrix, and replaces the gathered pairs with their gradients.
FOR_EACH_PROCESSOR void interpolatePairsBackward(BilinearReader& reader, const float* ofOut, float* ofMatrix) {
    const std::int64_t count = reader.count;
    const float* xs = reader.xs.data();
    const float* ys = reader.ys.data();
    const float* across = reader.across.data();
    const float* down = reader.down.data();
    float* upper = reader.upper.data();
    float* lower = reader.lower.data();
    // The gradients of the matrix's six entries.
    float xByX = 0;
    float xByY = 0;
    float xShift = 0;
    float yByX = 0;
    float yByY = 0;
    float yShift = 0;
#pragma omp simd reduction(+ : xByX, xByY, xShift, yByX, yByY, yShift)
    for (std::int64_t i = 0; i < count; ++i) {
        const float ofLower = ofOut[i] * down[i];
        const float ofUpper = ofOut[i] - ofLower;

        // Those of the place that the pixel is read from, and through it of the matrix.
        const float upperStep = upper[2 * i + 1] - upper[2 * i];
        const float lowerStep = lower[2 * i + 1] - lower[2 * i];
        const float ofX = oneIfInside(across[i]) * (ofUpper * upperStep + ofLower * lowerStep);
        const float ofY =
            oneIfInside(down[i]) * ofOut[i] * (lower[2 * i] - upper[2 * i] + across[i] * (lowerStep - upperStep));
        xByX += ofX * xs[i];
        xByY += ofX * ys[i];
        xShift += ofX;
        yByX += ofY * xs[i];
        yByY += ofY * ys[i];
        yShift += ofY;

        // Those of the four values.
        upper[2 * i] = ofUpper - ofUpper * across[i];
        upper[2 * i + 1] = ofUpper * across[i];
        lower[2 * i] = ofLower - ofLower * across[i];
        lower[2 * i + 1] = ofLower * across[i];
    }
    ofMatrix[0] += xByX;
    ofMatrix[1] += xByY;
    ofMatrix[2] += xShift;
    ofMatrix[3] += yByX;
    ofMatrix[4] += yByY;
    ofMatrix[5] += yShift;
}

// With one store for both values.
void addPair(float* target, const float* pair) {
    const std::array sums{target[0] + pair[0], target[1] + pair[1]};
    std::memcpy(target, sums.data(), sizeof sums);
}

// The reverse of gatherPairs(). Neighbours write to the same values, so it takes every fourth pixel in turn, and a sum
// need not wait for the last one.
void scatterPairs(const BilinearReader& reader, float* ofSource) {
    constexpr std::size_t spacing = 4;
    for (std::size_t first = 0; first < spacing; ++first) {
        for (std::size_t i = first; i < reader.corner.size(); i += spacing) {
            addPair(ofSource + reader.corner[i], &reader.upper[2 * i]);
            addPair(ofSource + reader.corner[i] + reader.width, &reader.lower[2 * i]);
        }
    }
}

} // namespace

BilinearReader::BilinearReader(std::int64_t imageHeight, std::int64_t imageWidth)
    : height(static_cast<int>(imageHeight)), width(static_cast<int>(imageWidth)), count(height * width), xs(count),
      ys(count), corner(count), across(count), down(count), upper(2 * xs.size()), lower(upper.size()) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            xs[y * width + x] = static_cast<float>(2 * x + 1 - width) / 2;
            ys[y * width + x] = static_cast<float>(2 * y + 1 - height) / 2;
        }
    }
}

void BilinearReader::locate(const float* matrix) {
    locateCorners(*this, matrix);
}

void BilinearReader::read(const float* source, float* out) {
    gatherPairs(*this, source);
    interpolatePairs(*this, out);
}

void BilinearReader::readBackward(const float* source, const float* ofOut, float* ofSource, float* ofMatrix) {
    gatherPairs(*this, source);
    interpolatePairsBackward(*this, ofOut, ofMatrix);
    std::fill_n(ofSource, count, 0.0F);
    scatterPairs(*this, ofSource);
}

} // namespace disenib
