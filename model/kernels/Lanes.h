#pragma once

#include "model/kernels/Kernels.h"

// The arithmetic of the class map's kernel. It works on many codes at once, with a lane for each dimension.
namespace disenib {

inline constexpr int laneSize = 64;

// One value for each code. Every inner loop runs along one of these, and so is vectorised.
using Lane = std::array<float, laneSize>;
using Lanes = std::vector<Lane>;

KERNEL_HELPER void addScaled(Lane& sum, float factor, const Lane& values) {
#pragma omp simd
    for (int i = 0; i < laneSize; ++i) {
        sum[i] += factor * values[i];
    }
}

// Copies `values` where `gate` is above 0, and writes 0 elsewhere. That is both a ReLU and its gradient.
KERNEL_HELPER void copyWherePositive(Lane& out, const Lane& values, const Lane& gate) {
#pragma omp simd
    for (int i = 0; i < laneSize; ++i) {
        const float value = values[i];
        out[i] = gate[i] > 0 ? value : 0;
    }
}

// It keeps a running sum for each place of a vector register.
KERNEL_HELPER float dotOf(const Lane& a, const Lane& b) {
    constexpr int sumCount = 8;
    std::array<float, sumCount> sums{};
#pragma GCC unroll 8
    for (int first = 0; first < laneSize; first += sumCount) {
#pragma omp simd
        for (int i = 0; i < sumCount; ++i) {
            sums[i] += a[first + i] * b[first + i];
        }
    }
    return (sums[0] + sums[4]) + (sums[1] + sums[5]) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

} // namespace disenib
