#include "model/training/DigitVariants.h"

#include "model/core/Random.h"
#include "model/core/Traits.h"

#include <algorithm>
#include <complex>

// Draws upstrokes on 1s and crossbars on 7s.
namespace disenib {
namespace {

using Point = std::complex<float>;     // x to the right, and y down
using Digit = std::span<std::uint8_t>; // the pixels of one image, light on dark
constexpr int digitSide = 28;

Traits traitsOfDigit(Digit image) {
    return measureTraits({ElementType::U8, {1, digitSide, digitSide, 1}, image.data(), nullptr});
}

struct InkRows {
    int top = digitSide;
    int bottom = 0;
};

InkRows inkRowsOf(Digit image) {
    constexpr int faintestInk = 128;
    InkRows rows;
    for (int pixel = 0; pixel < std::ssize(image); ++pixel) {
        if (image[pixel] >= faintestInk) {
            rows.top = std::min(rows.top, pixel / digitSide);
            rows.bottom = pixel / digitSide;
        }
    }
    return rows;
}

Point middleOfInk(Digit image, int row) {
    float sum = 0;
    float mass = 1e-3F; // the row may be empty
    for (int x = 0; x < digitSide; ++x) {
        sum += static_cast<float>(x * image[row * digitSide + x]);
        mass += static_cast<float>(image[row * digitSide + x]);
    }
    return {sum / mass, static_cast<float>(row)};
}

void drawStroke(Digit image, Point from, Point to, float width) {
    for (int y = 0; y < digitSide; ++y) {
        for (int x = 0; x < digitSide; ++x) {
            const Point place(static_cast<float>(x), static_cast<float>(y));
            const float along = std::clamp(((place - from) / (to - from)).real(), 0.0F, 1.0F);
            const float distance = std::abs(place - from - along * (to - from));
            const float cover = std::clamp(width / 2 + 0.5F - distance, 0.0F, 1.0F);
            std::uint8_t& pixel = image[y * digitSide + x];
            pixel = std::max(pixel, static_cast<std::uint8_t>(255 * cover));
        }
    }
}

// For a 1. One in four also gets a base line.
void drawUpstroke(Digit image, InkRows rows, float width, Random& random) {
    constexpr float halfOfBaseLine = 4.5F; // pixels
    const Point head = middleOfInk(image, rows.top + 1);
    const Point foot = middleOfInk(image, rows.bottom - 1);
    const float angleToStem = 0.68F + random.within(0.25); // radians
    const float shareOfStem = 0.52F + random.within(0.24);
    drawStroke(image, head, head + (foot - head) * std::polar(shareOfStem, angleToStem), width);
    if (random.below(4) == 0) {
        drawStroke(image, foot - halfOfBaseLine, foot + halfOfBaseLine, width);
    }
}

// For a 7.
void drawCrossbar(Digit image, InkRows rows, float width, Random& random) {
    const int usualRow = rows.top + (rows.bottom - rows.top) * 11 / 20; // a little below the middle
    const Point crossing = middleOfInk(image, usualRow + random.below(3) - 1);
    const float tilt = random.within(0.15);             // radians
    const float halfLength = 4.5F + random.within(1.5); // pixels
    const Point arm = std::polar(halfLength, tilt);
    drawStroke(image, crossing - arm, crossing + arm, width);
}

// The margins are empty, so a row's end can wrap round.
void centreByMass(Digit image) {
    const Traits traits = traitsOfDigit(image);
    const long down = std::lround(traits[Trait::Down][0] - digitSide / 2.0);
    const long across = std::lround(traits[Trait::Across][0] - digitSide / 2.0);
    const long offset = down * digitSide + across;
    std::ranges::rotate(image, image.begin() + (offset + std::ssize(image)) % std::ssize(image));
}

void drawVariant(Digit image, bool isOne, Random& random) {
    constexpr int leastHeight = 10;
    const InkRows rows = inkRowsOf(image);
    if (rows.bottom - rows.top < leastHeight) {
        return;
    }
    const float width = traitsOfDigit(image)[Trait::StrokeWidth][0];
    if (isOne) {
        drawUpstroke(image, rows, width, random);
    } else {
        drawCrossbar(image, rows, width, random);
    }
    centreByMass(image);
}

void negatePixels(std::span<std::uint8_t> image) {
    for (std::uint8_t& pixel : image) {
        pixel = 255 - pixel;
    }
}

} // namespace

Samples withDigitVariants(Samples samples, const DataInfo& data, int count) {
    constexpr int leastImagesForAVariant = 6;
    constexpr std::size_t pixelCount = std::size_t{digitSide} * digitSide;
    if (count == 0 || !data.holdsDigits || samples.inputShape() != Shape{digitSide, digitSide, 1}) {
        return samples;
    }
    std::vector<std::uint8_t> pixels(samples.inputs.bytes().begin(), samples.inputs.bytes().end());
    const std::vector<int> classSizes = samples.classCounts(data.classCount());
    for (int index = 0; index < samples.count(); ++index) {
        const int label = samples.label(index);
        const std::string& name = data.classNames[label];
        if (name != "1" && name != "7") {
            continue;
        }
        Random random(0, Stream::Variants, index);
        const bool isChosen = random.below(std::max(classSizes[label], leastImagesForAVariant * count)) < count;
        if (!isChosen) {
            continue;
        }
        const Digit image = std::span(pixels).subspan(index * pixelCount, pixelCount);
        if (data.look.isNegated) {
            negatePixels(image);
        }
        drawVariant(image, name == "1", random);
        if (data.look.isNegated) {
            negatePixels(image);
        }
    }
    samples.inputs = {ElementType::U8, samples.inputs.shape(), std::move(pixels)};
    return samples;
}

} // namespace disenib
