#pragma once

#include "model/core/Samples.h"

#include <array>

// Short vectors that roughly keep the distances between wide inputs.
namespace disenib {

// Each of a sample's values is added, with a random sign, to one of so many sums.
inline constexpr int sketchSize = 64;
using Sketch = std::array<float, sketchSize>;

inline float distanceSquared(const Sketch& a, const Sketch& b) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int at = 0; at < sketchSize; ++at) {
        sum += (a[at] - b[at]) * (a[at] - b[at]);
    }
    return sum;
}

// Of each training row, and then of each test row.
std::vector<Sketch> sketchesOf(const Dataset& data);

} // namespace disenib
