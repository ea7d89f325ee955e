#include "model/graph/PlainGround.h"

// The outline that E_s reads, and the ground that R leaves as it is.
namespace disenib {
namespace {

// A look that names no ground has a black one.
double groundOf(const Look& look, std::int64_t channel) {
    return look.ground.empty() ? 0 : look.ground.at(channel);
}

// |value - ground| in one channel of `colours`, which is [pixels, channels].
Graph::Value distanceFromGround(Graph::Value colours, std::int64_t channel, const Look& look) {
    using namespace graph;
    const Value values = slice(colours, channel, 1, 1);
    const double ground = groundOf(look, channel);
    if (ground == 0) {
        return values;
    }
    const Value below = atLeast(affine(values, -1, ground), 0);
    const Value above = atLeast(affine(values, 1, -ground), 0);
    return above + below;
}

// Adds the two entries along axis 1.
Graph::Value sumOfPairs(Graph::Value x) {
    const Graph::Value second = graph::slice(x, 1, 1, 1);
    const Graph::Value first = graph::slice(x, 0, 1, 1);
    return first + second;
}

// From [height, width] to the flat means of its squares of four pixels. An odd last row or column is dropped.
Graph::Value atHalfSize(Graph::Value x) {
    using namespace graph;
    const std::int64_t rows = x.shape()[0] / 2;
    const std::int64_t columns = x.shape()[1] / 2;
    x = slice(x, 0, 2 * rows, 0);
    x = slice(x, 0, 2 * columns, 1);
    x = sumOfPairs(reshape(x, {rows, 2, 2 * columns}));
    x = sumOfPairs(reshape(x, {rows * columns, 2}));
    return affine(reshape(x, {rows * columns}), 0.25);
}

} // namespace

Graph::Value outlineOf(Graph::Value pixels, const Shape& image, const Look& look) {
    using namespace graph;
    constexpr double steepness = 2; // all but the darkest colours count in full, so a face still shows its eyes
    const std::int64_t height = image[0];
    const std::int64_t width = image[1];
    const std::int64_t channels = image[2];
    const Value colours = reshape(pixels, {height * width, channels});
    Value distance = distanceFromGround(colours, 0, look);
    for (std::int64_t channel = 1; channel < channels; ++channel) {
        distance = distance + distanceFromGround(colours, channel, look);
    }
    const double scale = steepness * 3 / static_cast<double>(channels); // as if there were three channels
    const Value outline = atMost(affine(distance, scale), 1);
    return atHalfSize(reshape(outline, {height, width}));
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
        const Value anyValue = slice(apply(Operation::Detach, used), 0, 1); // a graph has no constant nodes
        parts.push_back(affine(anyValue, 0, groundOf(look, channel)));
    }
    Shape places;
    std::int64_t nextUsed = 0;
    for (std::int64_t row = 0; row < image[0]; ++row) {
        for (std::int64_t column = 0; column < image[1]; ++column) {
            const bool isUsed = column >= look.usedColumns.at(2 * row) && column < look.usedColumns.at(2 * row + 1);
            for (std::int64_t channel = 0; channel < image[2]; ++channel) {
                if (isUsed) {
                    places.push_back(nextUsed);
                    ++nextUsed;
                } else {
                    places.push_back(usedCount + channel);
                }
            }
        }
    }
    return gather(concat(parts), places);
}

} // namespace disenib
