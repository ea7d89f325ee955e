#include "model/core/Traits.h"

#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>

// Measures traits from the moments of a picture's ink.
namespace disenib {
namespace {

// How much each pixel differs from the border, from 0 to 1. It has a margin of one empty pixel.
class InkPicture {
public:
    // Of one image of U8 [N, height, width, channels].
    InkPicture(const Array& pixels, int index)
        : m_height(static_cast<int>(pixels.shape()[1])), m_width(static_cast<int>(pixels.shape()[2])),
          m_values(static_cast<std::size_t>(m_height + 2) * (m_width + 2)) {
        const auto channels = static_cast<int>(pixels.shape()[3]);
        for (int channel = 0; channel < channels; ++channel) {
            addChannel(pixels.row<std::uint8_t>(index), channel, channels);
        }
        normalise();
    }

    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] int width() const { return m_width; }
    // The margin is at -1, and at the width or the height.
    [[nodiscard]] float at(int x, int y) const { return m_values[placeOf(x, y)]; }

private:
    [[nodiscard]] int placeOf(int x, int y) const { return (y + 1) * (m_width + 2) + x + 1; }

    // Each pixel keeps its largest difference in any channel.
    void addChannel(std::span<const std::uint8_t> image, int channel, int channels) {
        const auto valueAt = [&](int x, int y) {
            return static_cast<float>(image[(y * m_width + x) * channels + channel]);
        };
        float border = 0;
        for (int x = 0; x < m_width; ++x) {
            border += valueAt(x, 0) + valueAt(x, m_height - 1);
        }
        for (int y = 0; y < m_height; ++y) {
            border += valueAt(0, y) + valueAt(m_width - 1, y);
        }
        border /= static_cast<float>(2 * (m_width + m_height));
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < m_width; ++x) {
                float& value = m_values[placeOf(x, y)];
                value = std::max(value, std::abs(valueAt(x, y) - border));
            }
        }
    }

    // The strongest pixel becomes 1, so that a fainter picture does not read as thinner.
    void normalise() {
        constexpr float faintestShare = 0.1F; // anything fainter is noise
        const float peak = std::max(1.0F, std::ranges::max(m_values));
        for (float& value : m_values) {
            value = value > faintestShare * peak ? value / peak : 0;
        }
    }

    int m_height;
    int m_width;
    std::vector<float> m_values;
};

struct InkMoments {
    // The sums of the ink times 1, x, y, x², xy and y².
    double area = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double perimeter = 1e-3; // never 0, as it is a divisor
};

InkMoments momentsOf(const InkPicture& ink) {
    InkMoments sums;
    for (int y = -1; y < ink.height(); ++y) {
        for (int x = -1; x < ink.width(); ++x) {
            const float here = ink.at(x, y);
            const float right = ink.at(x + 1, y);
            const float below = ink.at(x, y + 1);
            const float belowRight = ink.at(x + 1, y + 1);
            if (here + right + below + belowRight == 0) {
                continue;
            }
            // The perimeter is the sum of the gradient's length, here taken along the two diagonals.
            const double falling = belowRight - here;
            const double rising = right - below;
            sums.perimeter += std::sqrt((falling * falling + rising * rising) / 2);

            const double mass = here;
            sums.area += mass;
            sums.x += mass * x;
            sums.y += mass * y;
            sums.xx += mass * (x * x);
            sums.xy += mass * (x * y);
            sums.yy += mass * (y * y);
        }
    }
    return sums;
}

// The side of an even bar with this second moment about its middle.
double barSideOf(double moment, double area) {
    return std::sqrt(12 * std::max(moment, 0.0) / area);
}

// In the order of Trait. All are 0 for an empty picture.
std::array<double, traitCount> traitsOf(const InkPicture& ink) {
    const InkMoments sums = momentsOf(ink);
    if (sums.area <= 0) {
        return {};
    }
    const double spreadAcross = sums.xx - sums.x * sums.x / sums.area;
    const double spreadDown = sums.yy - sums.y * sums.y / sums.area;
    const double covariance = sums.xy - sums.x * sums.y / sums.area;
    const double shear = spreadDown > 1e-6 ? -covariance / spreadDown : 0;

    const double slant = std::atan(shear) * 180 / std::numbers::pi;
    const double strokeWidth = 2 * sums.area / sums.perimeter;
    const double height = barSideOf(spreadDown, sums.area);
    const double width = barSideOf(spreadAcross + shear * covariance, sums.area); // with the slant taken out
    const double across = sums.x / sums.area;
    const double down = sums.y / sums.area;
    const double size = std::sqrt(sums.area);
    return {slant, strokeWidth, height, width, across, down, size};
}

// The ink's complex moments of the orders 2, 3 and 4 about its middle, each of a length from 0 to 1. A shape with that
// symmetry has a long one, which turns so many times as fast as the shape.
constexpr int lowestHarmonic = 2;
constexpr int harmonicCount = 3;
using Harmonics = std::array<std::complex<double>, harmonicCount>;

Harmonics harmonicsOf(const InkPicture& ink) {
    const InkMoments moments = momentsOf(ink);
    Harmonics sums{};
    std::array<double, harmonicCount> lengths{1e-9, 1e-9, 1e-9}; // never 0, as they are divisors
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            const double mass = ink.at(x, y);
            if (mass == 0) {
                continue;
            }
            const std::complex fromMiddle(x - moments.x / moments.area, y - moments.y / moments.area);
            std::complex power = mass * fromMiddle;
            for (int harmonic = 0; harmonic < harmonicCount; ++harmonic) {
                power *= fromMiddle;
                sums.at(harmonic) += power;
                lengths.at(harmonic) += std::abs(power);
            }
        }
    }
    for (int harmonic = 0; harmonic < harmonicCount; ++harmonic) {
        sums.at(harmonic) /= lengths.at(harmonic);
    }
    return sums;
}

// Sums over the images of one class.
struct ClassHarmonics {
    Harmonics sums{};
    std::array<double, harmonicCount> lengths{};
};

// By the harmonic that is strongest in the class.
float turnWithinClass(const Harmonics& own, const ClassHarmonics& ofClass) {
    const auto strongest = std::ranges::max_element(ofClass.lengths) - ofClass.lengths.begin();
    const double angle = std::arg(own.at(strongest) * std::conj(ofClass.sums.at(strongest)));
    return static_cast<float>(angle) / static_cast<float>(lowestHarmonic + strongest);
}

} // namespace

Traits measureTraits(const Array& pixels) {
    constexpr int imagesInATask = 2000;
    const auto count = static_cast<int>(pixels.shape().front());
    const int taskCount = (count + imagesInATask - 1) / imagesInATask;
    Traits traits;
    traits.values.fill(std::vector<float>(count));
    ThreadPool pool(std::min(usableCores(), taskCount));
    pool.forEach(taskCount, [&](int task) {
        const int end = std::min((task + 1) * imagesInATask, count);
        for (int index = task * imagesInATask; index < end; ++index) {
            const auto measured = traitsOf(InkPicture(pixels, index));
            for (std::size_t trait = 0; trait < measured.size(); ++trait) {
                traits.values.at(trait)[index] = static_cast<float>(measured.at(trait));
            }
        }
    });
    return traits;
}

std::vector<float> measureTurns(const Array& pixels, std::span<const int> labels) {
    std::vector<Harmonics> ofImages(labels.size());
    std::map<int, ClassHarmonics> ofClasses;
    for (int index = 0; index < std::ssize(labels); ++index) {
        ofImages[index] = harmonicsOf(InkPicture(pixels, index));
        ClassHarmonics& ofClass = ofClasses[labels[index]];
        for (int harmonic = 0; harmonic < harmonicCount; ++harmonic) {
            ofClass.sums.at(harmonic) += ofImages[index].at(harmonic);
            ofClass.lengths.at(harmonic) += std::abs(ofImages[index].at(harmonic));
        }
    }
    std::vector<float> turns(labels.size());
    for (int index = 0; index < std::ssize(labels); ++index) {
        turns[index] = turnWithinClass(ofImages[index], ofClasses[labels[index]]);
    }
    return turns;
}

} // namespace disenib
