#include "model/graph/PlainGround.h"

namespace disenib {
namespace {

// A look that names no ground has a black one.
double groundOf(const Look& look, std::int64_t channel) {
    return look.ground.empty() ? 0 : look.ground.at(channel);
}

} // namespace

Graph::Value outlineOf(Graph::Value pixels, const Shape& image, const Look& look) {
    using namespace graph;
    constexpr double steepness = 2; // all but the darkest colours count in full, so a face still shows its eyes
    const auto [height, width, channels] = std::array{image[0], image[1], image[2]};
    const Value colours = reshape(pixels, {height * width, channels});
    const auto distanceIn = [&](std::int64_t channel) {
        const Value values = slice(colours, channel, 1, 1);
        const double ground = groundOf(look, channel);
        if (ground == 0) {
            return values;
        }
        return atLeast(affine(values, 1, -ground), 0) + atLeast(affine(values, -1, ground), 0);
    };
    Value distance = distanceIn(0);
    for (std::int64_t channel = 1; channel < channels; ++channel) {
        distance = distance + distanceIn(channel);
    }
    Value outline =
        reshape(atMost(affine(distance, steepness * 3 / static_cast<double>(channels)), 1), {height, width});

    // The mean of each square of four pixels.
    const std::int64_t rows = height / 2;
    const std::int64_t columns = width / 2;
    outline = reshape(slice(slice(outline, 0, 2 * rows), 0, 2 * columns, 1), {rows, 2, 2 * columns});
    outline = reshape(slice(outline, 0, 1, 1) + slice(outline, 1, 1, 1), {rows * columns, 2});
    return affine(reshape(slice(outline, 0, 1, 1) + slice(outline, 1, 1, 1), {rows * columns}), 0.25);
}

std::int64_t usedValueCount(const Shape& image, const Look& look) {
    std::int64_t pixels = 0;
    for (std::int64_t row = 0; row < image[0]; ++row) {
        pixels += look.usedColumns.at(2 * row + 1) - look.usedColumns.at(2 * row);
    }
    return pixels * image[2];
}

Graph::Value onGround(Graph::Value used, const Shape& image, const Look& look) {
    using namespace graph;
    const std::int64_t usedCount = used.shape().front();
    std::vector<Value> parts{used}; // and then the ground's value in each channel
    for (std::int64_t channel = 0; channel < image[2]; ++channel) {
        parts.push_back(affine(slice(apply(Operation::Detach, used), 0, 1), 0, groundOf(look, channel)));
    }
    Shape places;
    std::int64_t nextUsed = 0;
    for (std::int64_t row = 0; row < image[0]; ++row) {
        for (std::int64_t column = 0; column < image[1]; ++column) {
            const bool isUsed = column >= look.usedColumns.at(2 * row) && column < look.usedColumns.at(2 * row + 1);
            for (std::int64_t channel = 0; channel < image[2]; ++channel) {
                places.push_back(isUsed ? nextUsed++ : usedCount + channel);
            }
        }
    }
    return gather(concat(parts), places);
}

} // namespace disenib
