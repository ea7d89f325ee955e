#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

// Random numbers that depend only on a seed, a purpose and an index.
namespace disenib {

// What the numbers are drawn for. The values are part of the run format: they decide what a seed produces.
enum class Stream : std::uint8_t {
    Split,
    Weights,
    Order,
    Step,
    Measure,
    Probe,
    SwapJudge,
    SwapClasses,
    Factors,
    Outliers,
    Noise,
    Variants,
    Map,
    OtherRows,
    OtherNoise,
    WrongLabels
};

// SplitMix64, started from (seed, stream, index). Nothing carries over from one step to the next, so a
// run's whole random state is its seed and its step. The standard distributions differ between libraries.
class Random {
public:
    Random(int seed, Stream stream, std::int64_t index = 0)
        : m_state(static_cast<std::uint64_t>(seed) << 8U | static_cast<std::uint64_t>(stream)) {
        m_state = next() + static_cast<std::uint64_t>(index);
        m_state = next();
    }

    std::uint64_t next() {
        m_state += 0x9e3779b97f4a7c15ULL;
        std::uint64_t bits = m_state;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31U);
    }

    // Uniform from 0 to limit - 1.
    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

    // Uniform between -limit and limit.
    float within(double limit) {
        const double zeroToTwo = static_cast<double>(next() >> 11U) * 0x1p-52; // from the top 53 bits
        return static_cast<float>(limit * (zeroToTwo - 1));
    }

    // Standard normal, by Box and Muller.
    double normal() {
        const double zeroToOne = 0.5 + std::max<double>(within(0.5), -0.4999999); // never 0, which has no logarithm
        const double radius = std::sqrt(-2 * std::log(zeroToOne));
        const float angle = within(std::numbers::pi);
        return radius * std::cos(angle);
    }

    std::vector<int> permutation(int count) {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        for (int i = count - 1; i > 0; --i) {
            std::swap(order[i], order[below(i + 1)]);
        }
        return order;
    }

private:
    std::uint64_t m_state;
};

} // namespace disenib
