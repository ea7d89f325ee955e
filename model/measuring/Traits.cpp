#include "model/measuring/Traits.h"

#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>

namespace disenib {
namespace {

// With a margin of one empty pixel, and its strongest pixel at 1, so that a fainter picture does not read as thinner.
std::vector<float> inkOf(std::span<const std::uint8_t> image, int height, int width, int channels) {
    std::vector<float> ink(static_cast<std::size_t>(height + 2) * (width + 2));
    for (int channel = 0; channel < channels; ++channel) {
        const auto at = [&](int y, int x) { return static_cast<float>(image[(y * width + x) * channels + channel]); };
        float border = 0;
        for (int i = 0; i < width + height; ++i) {
            border += i < width ? at(0, i) + at(height - 1, i) : at(i - width, 0) + at(i - width, width - 1);
        }
        border /= static_cast<float>(2 * (width + height));
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                float& pixel = ink[(y + 1) * (width + 2) + x + 1];
                pixel = std::max(pixel, std::abs(at(y, x) - border));
            }
        }
    }
    const float peak = std::max(1.0F, std::ranges::max(ink));
    std::ranges::transform(ink, ink.begin(), [&](float pixel) { return pixel > 0.1F * peak ? pixel / peak : 0; });
    return ink;
}

// In the order of Trait.
std::array<double, 7> traitsOf(const std::vector<float>& ink, int height, int width) {
    const int line = width + 2;
    std::array<double, 6> sums{}; // of the ink times 1, x, y, x², xy and y²
    double perimeter = 1e-3;
    for (int y = -1; y < height; ++y) {
        for (int x = -1; x < width; ++x) {
            const float* at = &ink[(y + 1) * line + x + 1];
            if (at[0] + at[1] + at[line] + at[line + 1] > 0) {
                const double falling = at[line + 1] - at[0];
                const double rising = at[1] - at[line];
                perimeter += std::sqrt((falling * falling + rising * rising) / 2);
                std::ranges::transform(sums, std::array{1, x, y, x * x, x * y, y * y}, sums.begin(),
                                       [&](double sum, double power) { return sum + *at * power; });
            }
        }
    }
    const auto [area, x, y, xx, xy, yy] = sums;
    if (area <= 0) {
        return {};
    }
    const double covariance = xy - x * y / area;
    const double spreadDown = yy - y * y / area;
    const double shear = spreadDown > 1e-6 ? -covariance / spreadDown : 0;
    // The side of an even bar with this second moment.
    const auto extent = [&sums](double moment) { return std::sqrt(12 * std::max(moment, 0.0) / sums[0]); };
    return {std::atan(shear) * 180 / std::numbers::pi,
            2 * area / perimeter,
            extent(spreadDown),
            extent(xx - x * x / area + shear * covariance), // with the slant taken out
            x / area,
            y / area,
            std::sqrt(area)};
}

// The ink's complex moments of the orders 2, 3 and 4 about its middle, each of a length from 0 to 1. A shape with that
// symmetry has a long one, which turns so many times as fast as the shape.
using Harmonics = std::array<std::complex<double>, 3>;

Harmonics harmonicsOf(const std::vector<float>& ink, int height, int width) {
    const auto traits = traitsOf(ink, height, width);
    Harmonics sums{};
    std::array<double, 3> lengths{1e-9, 1e-9, 1e-9};
    for (int at = 0; at < std::ssize(ink); ++at) {
        const auto [y, x] = std::div(at, width + 2);
        const std::complex place(x - 1 - traits[static_cast<int>(Trait::Across)],
                                 y - 1 - traits[static_cast<int>(Trait::Down)]);
        std::complex power = double{ink[at]} * place;
        for (std::size_t order = 0; order < sums.size() && ink[at] > 0; ++order) {
            sums.at(order) += power *= place;
            lengths.at(order) += std::abs(power);
        }
    }
    std::ranges::transform(sums, lengths, sums.begin(), std::divides());
    return sums;
}

} // namespace

std::vector<float> measureTurns(const Array& pixels, std::span<const int> labels) {
    const std::vector<int> shape(pixels.shape().begin(), pixels.shape().end());
    std::vector<Harmonics> all;
    std::map<int, Harmonics> middles;
    std::map<int, std::array<double, 3>> strengths;
    for (const int label : labels) {
        const Harmonics& own = all.emplace_back(
            harmonicsOf(inkOf(pixels.row<std::uint8_t>(all.size()), shape[1], shape[2], shape[3]), shape[1], shape[2]));
        for (std::size_t order = 0; order < own.size(); ++order) {
            middles[label].at(order) += own.at(order);
            strengths[label].at(order) += std::abs(own.at(order));
        }
    }
    std::vector<float> turns;
    for (const int label : labels) {
        const auto order = std::ranges::max_element(strengths[label]) - strengths[label].begin();
        turns.push_back(
            static_cast<float>(std::arg(all[turns.size()].at(order) * std::conj(middles[label].at(order)))) /
            static_cast<float>(order + 2));
    }
    return turns;
}

Traits measureTraits(const Array& pixels) {
    const std::vector<int> shape(pixels.shape().begin(), pixels.shape().end());
    constexpr int block = 2000;
    const int blocks = (shape[0] + block - 1) / block;
    Traits traits;
    std::ranges::fill(traits.values, std::vector<float>(shape[0]));
    ThreadPool(std::min(usableCores(), blocks)).forEach(blocks, [&](int part) {
        for (int index = part * block; index < std::min((part + 1) * block, shape[0]); ++index) {
            const auto measured =
                traitsOf(inkOf(pixels.row<std::uint8_t>(index), shape[1], shape[2], shape[3]), shape[1], shape[2]);
            for (std::size_t trait = 0; trait < measured.size(); ++trait) {
                traits.values.at(trait)[index] = static_cast<float>(measured.at(trait));
            }
        }
    });
    return traits;
}

} // namespace disenib
