#include "model/storage/migration/FormerRun.h"

#include <algorithm>

// The layers of releases 0.1 and 0.2.
namespace disenib::former {
namespace {

// The first convolution's stride, such that a second of stride 2 leaves maps of at most 8x8.
std::int64_t firstStride(const Shape& image) {
    const std::int64_t longestSide = std::max(image.at(0), image.at(1));
    if (longestSide > 64) {
        return 8;
    }
    if (longestSide > 32) {
        return 4;
    }
    return 2;
}

// The shape that the two convolutions leave of an image.
Shape mapShape(const Shape& image, std::int64_t channels) {
    const std::int64_t cell = 2 * firstStride(image);
    return {(image[0] + cell - 1) / cell, (image[1] + cell - 1) / cell, 2 * channels};
}

// From flat pixels to flat maps.
Graph::Value twoConvolutions(Graph::Value x, const std::string& name, const Shape& image, int channels) {
    using namespace graph;
    const Shape maps = mapShape(image, channels);
    const std::int64_t stride = firstStride(image);
    x = reshape(x, image);
    x = pad(x, 0, 2 * stride * maps[0] - image[0], 0);
    x = pad(x, 0, 2 * stride * maps[1] - image[1], 1);
    x = convolution(x, name + "_conv.0", {channels, 2 * stride, stride, stride / 2}, 0);
    x = convolution(x, name + "_conv.2", {maps[2], 4, 2, 1}, 0);
    return reshape(x, {valueCount(maps)});
}

// Each pixel's channels become a block of `factor` by `factor` finer pixels. The result is cropped to `image`.
Graph::Value upsampled(Graph::Value x, const std::string& name, std::int64_t factor, const Shape& image, double slope) {
    using namespace graph;
    const std::int64_t channels = image.at(2);
    x = convolution(x, name, {factor * factor * channels, 2, 1, 1}, slope);
    const Shape coarse = x.shape();
    x = reshape(x, {coarse[0], coarse[1], channels, factor, factor});
    x = transpose(x, {0, 3, 1, 4, 2});
    x = reshape(x, {coarse[0] * factor, coarse[1] * factor, channels});
    x = slice(x, factor / 2, image[0], 0);
    return slice(x, factor / 2, image[1], 1);
}

} // namespace

Graph encoderGraph(const std::string& name, const Shape& input, int channels, const Shape& widths) {
    Graph encoder;
    Graph::Value x = encoder.input("x", {valueCount(input)});
    if (channels > 0) {
        x = twoConvolutions(x, name, input, channels);
    }
    graph::layers(x, name, widths);
    return encoder;
}

Graph::Value reconstructorLogits(Graph::Value code, const Shape& output, int channels, Shape widths) {
    using namespace graph;
    if (channels == 0) {
        widths.push_back(valueCount(output));
        return layers(code, "reconstructor", widths, leakySlope);
    }
    const Shape maps = mapShape(output, channels);
    widths.push_back(valueCount(maps));
    Value x = reshape(layers(code, "reconstructor", widths, leakySlope, leakySlope), maps);
    x = upsampled(x, "reconstructor_conv.0", 2, {2 * maps[0], 2 * maps[1], channels}, leakySlope);
    x = upsampled(x, "reconstructor_conv.2", firstStride(output), output, 1);
    return reshape(x, {valueCount(output)});
}

} // namespace disenib::former
