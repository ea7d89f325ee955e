#include "model/training/DigitVariants.h"

#include "model/core/Random.h"
#include "model/measuring/Traits.h"

#include <algorithm>
#include <complex>

namespace disenib {
namespace {

using Point = std::complex<float>; // x to the right, and y down
constexpr int digitSide = 28;

void drawStroke(std::span<std::uint8_t> image, Point from, Point to, float width) {
    for (int pixel = 0; pixel < digitSide * digitSide; ++pixel) {
        const auto [y, x] = std::div(pixel, digitSide);
        const Point place(static_cast<float>(x), static_cast<float>(y));
        const float along = std::clamp(((place - from) / (to - from)).real(), 0.0F, 1.0F);
        const float cover = width / 2 + 0.5F - std::abs(place - from - along * (to - from));
        image[pixel] = std::max(image[pixel], static_cast<std::uint8_t>(255 * std::clamp(cover, 0.0F, 1.0F)));
    }
}

// The middle of the ink in one row.
Point middleOf(std::span<const std::uint8_t> image, int row) {
    float sum = 0;
    float mass = 1e-3F;
    for (int x = 0; x < digitSide; ++x) {
        sum += static_cast<float>(x * image[row * digitSide + x]);
        mass += static_cast<float>(image[row * digitSide + x]);
    }
    return {sum / mass, static_cast<float>(row)};
}

void negateIf(bool isNegated, std::span<std::uint8_t> image) {
    for (std::uint8_t& pixel : image) {
        pixel = isNegated ? 255 - pixel : pixel;
    }
}

// `image` is light on dark.
void addVariant(std::span<std::uint8_t> image, bool isOne, Random& random) {
    const auto traits = [&] {
        return measureTraits({ElementType::U8, {1, digitSide, digitSide, 1}, image.data(), nullptr});
    };
    const auto isInk = [](int pixel) { return pixel > 127; };
    const auto top = static_cast<int>(std::ranges::find_if(image, isInk) - image.begin()) / digitSide;
    const auto bottom =
        static_cast<int>(std::find_if(image.rbegin(), image.rend(), isInk).base() - 1 - image.begin()) / digitSide;
    if (bottom - top < 10) {
        return;
    }
    const float width = traits()[Trait::StrokeWidth][0];
    const Point head = middleOf(image, top + 1);
    const Point foot = middleOf(image, bottom - 1);
    if (isOne) {
        drawStroke(image, head,
                   head + (foot - head) * std::polar(0.52F + random.within(0.24), 0.68F + random.within(0.25)), width);
        if (random.below(4) == 0) {
            drawStroke(image, foot - 4.5F, foot + 4.5F, width);
        }
    } else {
        const Point crossing = middleOf(image, top + (bottom - top) * 11 / 20 + random.below(3) - 1);
        const Point arm = std::polar(4.5F + random.within(1.5), random.within(0.15));
        drawStroke(image, crossing - arm, crossing + arm, width);
    }
    // Back to the centre of mass. The margins are empty, so a row's end can wrap round.
    const Traits now = traits();
    const auto offset = std::lround(now[Trait::Down][0] - digitSide / 2.0) * digitSide +
                        std::lround(now[Trait::Across][0] - digitSide / 2.0);
    std::ranges::rotate(image, image.begin() + (offset + std::ssize(image)) % std::ssize(image));
}

} // namespace

Samples withDigitVariants(Samples samples, const DataInfo& data, int count) {
    if (count == 0 || !data.holdsDigits || samples.inputShape() != Shape{digitSide, digitSide, 1}) {
        return samples;
    }
    std::vector<std::uint8_t> pixels(samples.inputs.bytes().begin(), samples.inputs.bytes().end());
    const std::vector<int> sizes = samples.classCounts(data.classCount());
    for (int index = 0; index < samples.count(); ++index) {
        Random random(0, Stream::Variants, index);
        const std::string& name = data.classNames[samples.label(index)];
        if ((name == "1" || name == "7") && random.below(std::max(sizes[samples.label(index)], 6 * count)) < count) {
            const std::span image = std::span(pixels).subspan(static_cast<std::size_t>(index) * digitSide * digitSide,
                                                              std::size_t{digitSide} * digitSide);
            negateIf(data.look.isNegated, image);
            addVariant(image, name == "1", random);
            negateIf(data.look.isNegated, image);
        }
    }
    samples.inputs = {ElementType::U8, samples.inputs.shape(), std::move(pixels)};
    return samples;
}

} // namespace disenib
