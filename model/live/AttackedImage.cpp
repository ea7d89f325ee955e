#include "model/live/AttackedImage.h"

#include <algorithm>
#include <cmath>

// Attacks the source image, and draws what the attack changed.

namespace disenib {
namespace {

constexpr float brightestPixel = 255;

// For the user's own picture, the class that the model reads in it.
int labelOfSource(const Selection& selection) {
    const Sample& source = selection.source;
    if (source.isHeldOut()) {
        return selection.representation->gallery.label(source.index);
    }
    return placeOfLargest(selection.representation->model->logits(source.pixels).values<float>());
}

// `attacked` is from 0 to 1.
Array pixelsAsBytes(const Array& attacked, const Shape& shape) {
    std::vector<std::uint8_t> pixels;
    for (const float value : attacked.values<float>()) {
        pixels.push_back(static_cast<std::uint8_t>(std::lround(brightestPixel * value)));
    }
    return {ElementType::U8, shape, pixels};
}

Array pictureOfChange(const Array& source, const Array& attacked, double epsilon) {
    constexpr int midGrey = 128;
    constexpr int greysEachWay = 127;
    const double largestChange = std::max(0.5, brightestPixel * epsilon); // never 0, since it divides
    const auto before = source.values<std::uint8_t>();
    const auto after = attacked.values<float>();
    std::vector<std::uint8_t> greys;
    for (std::size_t pixel = 0; pixel < after.size(); ++pixel) {
        const float change = brightestPixel * after[pixel] - static_cast<float>(before[pixel]);
        greys.push_back(static_cast<std::uint8_t>(std::lround(midGrey + greysEachWay * change / largestChange)));
    }
    return {ElementType::U8, source.shape(), greys};
}

} // namespace

AttackedImage attackImage(const Selection& selection) {
    const Model& model = *selection.representation->model;
    const Array& source = selection.source.pixels;
    const int label = labelOfSource(selection);
    const Array labels(ElementType::I32, {1}, std::vector{label});
    const Array attacked = model.attacked({source, labels}, selection.attack, ignoreProgress);
    const Array t = model.encode(attacked).t;
    const Vector probabilities = rowOf(model.predict(t), 0);
    return {.pixels = pixelsAsBytes(attacked, source.shape()),
            .change = pictureOfChange(source, attacked, selection.attack.pixelEpsilon()),
            .t = rowOf(t, 0),
            .probabilities = probabilities,
            .label = label,
            .predicted = placeOfLargest(probabilities)};
}

} // namespace disenib
