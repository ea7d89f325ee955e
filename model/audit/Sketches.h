#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/core/Random.h"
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

inline float randomSign(Random& random) {
    return static_cast<float>(2 * random.below(2) - 1);
}

// Of each training row, and then of each test row.
std::vector<Sketch> sketchesOf(const Dataset& data);

inline ExtensionPoint<std::vector<Sketch>(const Dataset&, Random)> sketchers;

} // namespace disenib
