#include "model/audit/Sketches.h"

#include "model/core/Random.h"
#include "model/system/Platform.h"

// Sketches images.
namespace disenib {
namespace {

FOR_EACH_PROCESSOR void addPixels(Sketch& sums, std::span<const std::uint8_t> pixels, std::span<const float> signs) {
    for (std::size_t first = 0; first < pixels.size(); first += sketchSize) {
        const std::size_t count = std::min<std::size_t>(sketchSize, pixels.size() - first);
#pragma omp simd
        for (std::size_t at = 0; at < count; ++at) {
            sums[at] += signs[first + at] * static_cast<float>(pixels[first + at]);
        }
    }
}

std::vector<Sketch> sketchesOfImages(const Dataset& data, Random random) {
    std::vector<float> signs(data.train.inputSize());
    for (float& sign : signs) {
        sign = randomSign(random);
    }
    std::vector<Sketch> sketches;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            Sketch sums{};
            addPixels(sums, split->inputs.row<std::uint8_t>(row), signs);
            sketches.push_back(sums);
        }
    }
    return sketches;
}

} // namespace

std::vector<Sketch> sketchesOf(const Dataset& data) {
    return sketchers.partFor(data.info, sketchesOfImages)(data, Random(0, Stream::Split, 4));
}

} // namespace disenib
