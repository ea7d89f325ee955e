#include "model/audit/Sketches.h"

#include "model/core/Random.h"
#include "model/system/Platform.h"

// Sketches images, and the rows of tables.
namespace disenib {
namespace {

float randomSign(Random& random) {
    return static_cast<float>(2 * random.below(2) - 1);
}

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

// False for categories and small counts. Rows that share those are close without being related.
bool isMeasurement(const Field& field) {
    constexpr double widestRangeOfACount = 16;
    return field.isNumber() && (!field.isWhole || field.high - field.low > widestRangeOfACount);
}

// A whole number is moved within its rounding, or all rows of one age would look like a cluster.
float scaledWithJitter(const Field& field, float value, Random& random) {
    if (field.isWhole) {
        value += static_cast<float>(random.below(1001) - 500) / 1000;
    }
    return field.scaled(value);
}

std::vector<Sketch> sketchesOfTable(const Dataset& data, Random random) {
    const std::vector<Field>& fields = data.info.features;
    std::vector<float> signs(fields.size()); // 0 leaves a column out
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (isMeasurement(fields[column])) {
            signs[column] = randomSign(random);
        }
    }
    std::vector<Sketch> sketches;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            const auto values = split->inputs.row<float>(row);
            Sketch sums{};
            for (std::size_t column = 0; column < fields.size(); ++column) {
                sums[column % sketchSize] += signs[column] * scaledWithJitter(fields[column], values[column], random);
            }
            sketches.push_back(sums);
        }
    }
    return sketches;
}

} // namespace

std::vector<Sketch> sketchesOf(const Dataset& data) {
    const Random random(0, Stream::Split, 4);
    return data.info.hasImages() ? sketchesOfImages(data, random) : sketchesOfTable(data, random);
}

} // namespace disenib
