#pragma once

#include <cstdint>
#include <vector>

// Bilinear interpolation of one channel of an image.
namespace disenib {

// It reads each pixel of its result from between four pixels of a source of the same size.
struct BilinearReader {
    BilinearReader(std::int64_t imageHeight, std::int64_t imageWidth);

    // Finds where each pixel is read from, by a 2×3 matrix. The other calls then use those places.
    void locate(const float* matrix);
    void read(const float* source, float* out);
    // From the gradient of the result, it writes that of the source, and adds to that of the matrix.
    void readBackward(const float* source, const float* ofOut, float* ofSource, float* ofMatrix);

    int height;
    int width;
    int count;             // of pixels
    std::vector<float> xs; // of each pixel, from the middle
    std::vector<float> ys;
    std::vector<int> corner;   // the offset of the upper left one of the four
    std::vector<float> across; // from it, from 0 to 1
    std::vector<float> down;
    std::vector<float> upper; // the four values, or their gradients, as two pairs [count, 2]
    std::vector<float> lower;
};

} // namespace disenib
