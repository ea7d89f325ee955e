#include "model/core/Architecture.h"

#include <algorithm>

#include "model/core/Pose.h"

namespace disenib {
namespace {

using namespace layer;

constexpr double leakySlope = 0.2;
constexpr double labelScale = 3; // gives the label about the size of s at R's input
constexpr double darkOffset = 2; // most pixels are dark, so R starts there

// From a flat image. Channels above 0 put two convolutions first.
Layers encoderLayers(const std::string& name, const Shape& image, int channels, Shape widths) {
    const Shape maps = mapsOf(image, channels);
    widths.insert(widths.begin(), valueCount(maps));
    if (channels == 0) {
        return denseLayers(name, widths);
    }
    const std::int64_t stride = firstStride(image);
    return Layers{Reshape{image}, ZeroPad{2 * stride * maps[0] - image[0], 2 * stride * maps[1] - image[1]},
                  Convolution{name + "_conv.0", {channels, image[2], 2 * stride, 2 * stride}, stride, stride / 2, 0},
                  Convolution{name + "_conv.2", {2 * channels, channels, 4, 4}, 2, 1, 0}, Reshape{{widths.front()}}} +
           denseLayers(name, widths);
}

// To the logits of a flat image. A plain convolution and a shuffle stand for each transposed convolution.
Layers painterLayers(const Shape& image, int channels, Shape widths) {
    const Shape maps = mapsOf(image, channels);
    widths.push_back(valueCount(maps));
    if (channels == 0) {
        return denseLayers("reconstructor", widths, leakySlope);
    }
    const std::int64_t stride = firstStride(image);
    return denseLayers("reconstructor", widths, leakySlope, leakySlope) +
           Layers{Reshape{maps},
                  Convolution{"reconstructor_conv.0", {4 * channels, 2 * channels, 2, 2}, 1, 1, leakySlope},
                  PixelShuffle{2, 2 * maps[0], 2 * maps[1]},
                  Convolution{"reconstructor_conv.2", {stride * stride * image[2], channels, 2, 2}, 1, 1, 1},
                  PixelShuffle{stride, image[0], image[1]},
                  Reshape{{valueCount(image)}}};
}

Network encoderOfT(const Settings& settings, const Shape& image) {
    const int outputs = settings.tSize * (settings.tNoise() == Noise::PerImage ? 2 : 1); // means, then deviations
    const Layers bound = settings.tBound == 0 ? Layers()
                         : settings.tSimplex  ? Layers{Affine{simplexSharpness}, Softmax{}, Affine{settings.tBound}}
                                              : Layers{Tanh{}, Affine{settings.tBound}};
    return {{{"layers", encoderLayers("encoder_t", image, settings.tChannels,
                                      {settings.outerWidth, settings.innerWidth, outputs})},
             {"bound", bound}},
            settings.tNoise() == Noise::Shared ? Shapes{{logNoiseName, {1}}} : Shapes()};
}

// From R's last layer to pixels, or to scaled numbers and the probabilities of categories.
Layers outputLayers(const DataInfo& data) {
    if (data.hasImages()) {
        return {Affine{1, -darkOffset}, Sigmoid{}};
    }
    GroupSoftmax categories;
    for (std::int64_t start = 0; const Field& field : data.features) {
        if (!field.isNumber()) {
            categories.groups.emplace_back(start, field.width());
        }
        start += field.width();
    }
    return categories.groups.empty() ? Layers() : Layers{categories};
}

// One network on [s, t], or with a rank f(s) · g(t).
Network criticOf(const Settings& settings, int targetSize) {
    const int tSize = settings.criticReadsLabel ? targetSize : settings.tSize;
    const int width = settings.criticWidth;
    const int rank = settings.criticRank;
    const int inputs = settings.sSize + (rank > 0 ? 0 : tSize);
    return {.parts = {{"layers", denseLayers("critic", {inputs, width, width, std::max(rank, 1)}, leakySlope)},
                      {"t", rank > 0 ? denseLayers("critic_t", {tSize, width, rank}, leakySlope) : Layers()}},
            .extraWeights =
                settings.hasCriticMemory()
                    ? Shapes{{criticMemoryName, {settings.criticMemory, settings.batchSize, settings.sSize + tSize}}}
                    : Shapes(),
            .momentum = 0.5,
            .fixedRate = settings.criticRate,
            .updatesInAStep = settings.criticUpdates};
}

} // namespace

std::int64_t firstStride(const Shape& image) {
    const std::int64_t longest = std::max(image[0], image[1]);
    return longest > 64 ? 8 : longest > 32 ? 4 : 2;
}

Shape mapsOf(const Shape& image, int channels) {
    const auto reduced = [cell = 2 * firstStride(image)](std::int64_t side) { return (side + cell - 1) / cell; };
    return channels == 0 ? image : Shape{reduced(image[0]), reduced(image[1]), 2 * channels};
}

Shape scaleShapeOf(const Shape& weight) {
    Shape shape(weight.size(), 1);
    shape.front() = weight.size() > 1 ? weight.front() : 1;
    return shape;
}

Architecture::Architecture(const Settings& settings, const Shape& inputShape, const DataInfo& data) {
    const Shape image = data.hasImages() ? inputShape : Shape{featureCount(data.features)};
    const int targetSize = data.targetSize();
    networks["encoder_t"] = encoderOfT(settings, image);
    networks["decoder"] = {.parts = {{"layers", denseLayers("decoder", {settings.tSize, targetSize})}},
                           .rateScale = 5}; // it has few weights, and they have far to go
    if (settings.asPublished) {
        networks["decoder"].rateScale = 1;
    }
    if (!settings.has(Needs::S)) {
        return;
    }
    if (settings.asPublished) {
        networks["encoder_t"].momentum = networks["decoder"].momentum = 0.5;
    }
    // Little momentum suits the networks that play against the critic, and a slow E_s lets the critic keep up.
    const std::int64_t poseSize = std::ssize(poseOf(settings));
    const int outer = settings.sWidth > 0 ? settings.sWidth : settings.outerWidth;
    const int inner = settings.sWidth > 0 ? settings.sWidth : settings.innerWidth;
    networks["encoder_s"] = {
        .parts = {{"layers", encoderLayers("encoder_s", image, settings.sChannels, {outer, inner, settings.sSize})}},
        .momentum = 0.5,
        .rateScale = settings.asPublished ? 1 : 0.4};
    const std::int64_t labelSize = settings.asPublished ? 16 : targetSize;
    networks["reconstructor"] = {
        .parts = {{"label", settings.asPublished ? denseLayers("reconstructor_label", {targetSize, labelSize})
                                                 : Layers{Affine{labelScale}}},
                  {"layers",
                   painterLayers(image, settings.sChannels, {settings.sSize - poseSize + labelSize, inner, outer})},
                  {"output", outputLayers(data)}},
        .momentum = settings.reconstructorMomentum};
    if (poseSize > 0) {
        networks["reconstructor"].parts["pose"] = denseLayers(poseLayerName, {targetSize, 2 * poseSize});
    }

    networks["critic"] = criticOf(settings, targetSize);
    networks["probe"] = {.parts = {{"layers", denseLayers("probe", {settings.sSize, 128, 128, targetSize})}},
                         .fixedRate = 2e-3};
}

Shapes Network::shapes() const {
    Shapes all = extraWeights;
    for (const auto& [name, layers] : parts) {
        all.merge(shapesOf(layers));
    }
    return all;
}

Shapes Architecture::weightShapes() const {
    Shapes shapes;
    for (const auto& [name, network] : networks) {
        shapes.merge(network.shapes());
    }
    return shapes;
}

Shapes Architecture::snapshotShapes() const {
    Shapes shapes;
    for (const auto& [name, network] : networks) {
        shapes.merge(network.fixedRate > 0 ? Shapes() : network.shapes());
    }
    return shapes;
}

Shapes Architecture::optimiserShapes() const {
    Shapes shapes;
    for (const auto& [name, shape] : weightShapes()) {
        shapes[firstMoment + name] = shapes[secondMoment + name] = shape;
    }
    return shapes;
}

} // namespace disenib
