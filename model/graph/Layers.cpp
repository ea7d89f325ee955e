#include "model/graph/Layers.h"

#include "model/graph/PlainGround.h"
#include "model/graph/Pose.h"

#include <algorithm>

namespace disenib {
namespace {

using graph::Value;

int outerWidthOfS(const Settings& settings) {
    return settings.sWidth > 0 ? settings.sWidth : settings.outerWidth;
}

int innerWidthOfS(const Settings& settings) {
    return settings.sWidth > 0 ? settings.sWidth : settings.innerWidth;
}

// What two convolutions leave of an image.
Shape mapsOf(const Shape& image, std::int64_t channels) {
    const auto reduced = [cell = 2 * firstStride(image)](std::int64_t side) { return (side + cell - 1) / cell; };
    return {reduced(image[0]), reduced(image[1]), 2 * channels};
}

// Channels above 0 put two convolutions first.
Graph encoderGraph(const std::string& name, const Shape& input, int channels, const Shape& widths, PixelRange range) {
    using namespace graph;
    Graph encoder;
    Value x = encoder.input("x", {valueCount(input)});
    if (range == PixelRange::MinusOneToOne && input.size() == 3) {
        x = affine(x, 2, -1);
    }
    if (channels > 0) {
        const Shape maps = mapsOf(input, channels);
        const std::int64_t stride = firstStride(input);
        x = pad(pad(reshape(x, input), 0, 2 * stride * maps[0] - input[0]), 0, 2 * stride * maps[1] - input[1], 1);
        x = convolution(x, name + "_conv.0", {channels, 2 * stride, stride, stride / 2}, 0);
        x = reshape(convolution(x, name + "_conv.2", {maps[2], 4, 2, 1}, 0), {valueCount(maps)});
    }
    layers(x, name, widths);
    return encoder;
}

// Stands for a transposed convolution: each pixel's channels become a block of finer pixels, cropped to `image`.
Value enlarged(Value x, const std::string& name, std::int64_t factor, const Shape& image, double slope) {
    using namespace graph;
    x = convolution(x, name, {factor * factor * image[2], 2, 1, 1}, slope);
    const Shape coarse = x.shape();
    x = transpose(reshape(x, {coarse[0], coarse[1], image[2], factor, factor}), {0, 3, 1, 4, 2});
    x = reshape(x, {coarse[0] * factor, coarse[1] * factor, image[2]});
    return slice(slice(x, factor / 2, image[0]), factor / 2, image[1], 1);
}

// To flat logits.
Value painted(Value x, const Shape& input, int channels, Shape widths) {
    using namespace graph;
    const Shape maps = channels == 0 ? input : mapsOf(input, channels);
    widths.push_back(valueCount(maps));
    x = layers(x, Net::reconstructor, widths, leakySlope, channels == 0 ? 1 : leakySlope);
    if (channels == 0) {
        return x;
    }
    x = enlarged(reshape(x, maps), "reconstructor_conv.0", 2, {2 * maps[0], 2 * maps[1], channels}, leakySlope);
    return reshape(enlarged(x, "reconstructor_conv.2", firstStride(input), input, 1), {valueCount(input)});
}

// From logits to pixels, or to scaled numbers and the probabilities of categories.
Value featuresFrom(Value logits, const DataInfo& data, PixelRange range) {
    using namespace graph;
    if (data.hasImages() && range == PixelRange::MinusOneToOne) {
        return affine(logits, 0.5, 0.5);
    }
    if (data.hasImages()) {
        return apply(Operation::Sigmoid, affine(logits, 1, -2)); // most pixels are dark, so R starts there
    }
    std::vector<Value> parts;
    std::int64_t done = 0;
    const auto passTo = [&](std::int64_t end) {
        if (end > done) {
            parts.push_back(slice(logits, done, end - done));
        }
    };
    for (std::int64_t start = 0; const Field& field : data.features) {
        if (!field.isNumber()) {
            passTo(start);
            parts.push_back(apply(Operation::Softmax, slice(logits, start, field.width())));
            done = start + field.width();
        }
        start += field.width();
    }
    passTo(logits.shape().front());
    return parts.size() == 1 ? parts.front() : concat(parts);
}

} // namespace

std::int64_t firstStride(const Shape& image) {
    const std::int64_t longest = std::max(image[0], image[1]);
    return longest > 64 ? 8 : longest > 32 ? 4 : 2;
}

Architecture networksOfT(const Settings& settings, const Shape& input, const DataInfo& data, PixelRange range) {
    const int outputs = settings.tSize * (settings.tNoise() == Noise::PerImage ? 2 : 1);
    const Shape widths{settings.outerWidth, settings.innerWidth, outputs};
    Architecture architecture;
    Network& encoder = architecture.networks[Net::encoderT];
    encoder.parts["layers"] = encoderGraph(Net::encoderT, input, settings.tChannels, widths, range);
    if (settings.tNoise() == Noise::Shared) {
        encoder.extraWeights[logNoiseName] = {1};
    }
    architecture.networks[Net::decoder].parts["layers"] = denseGraph(Net::decoder, {settings.tSize, data.targetSize()});
    return architecture;
}

Graph simplexGraph(int size, double height) {
    using namespace graph;
    constexpr double sharpness = 2; // a sure input sits in its corner, and a doubtful one does not
    Graph bound;
    affine(apply(Operation::Softmax, affine(bound.input("h", {size}), sharpness)), height);
    return bound;
}

Graph encoderOfS(const std::string& name, const Settings& settings, const Shape& input, const Look& look,
                 PixelRange range) {
    const Shape widths{outerWidthOfS(settings), innerWidthOfS(settings), settings.sSize};
    if (!settings.sOutline) {
        return encoderGraph(name, input, settings.sChannels, widths, range);
    }
    Graph encoder;
    graph::layers(outlineOf(encoder.input("x", {valueCount(input)}), input, look), name, widths);
    return encoder;
}

Graph reconstructorGraph(const Settings& settings, const Shape& input, const DataInfo& data, PixelRange range,
                         int labelWidth) {
    using namespace graph;
    const std::span pose = poseOf(settings);
    const auto poseSize = std::ssize(pose);
    Graph reconstructor;
    const Value u = reconstructor.input("u", {settings.sSize});
    const Value y = reconstructor.input("y", {data.targetSize()});
    // Three times the label is about as large as u.
    const Value label = labelWidth > 0 ? layers(y, "reconstructor_label", {labelWidth}) : affine(y, 3);
    const bool isTinted = placeOfTint(pose) + 3 <= poseSize && input.back() == 3;
    const Shape canvas = isTinted ? Shape{input[0], input[1], 1} : input;
    const Shape widths{innerWidthOfS(settings), outerWidthOfS(settings)};
    if (!data.look.usedColumns.empty() && poseSize == 0 && settings.sChannels == 0 && range == PixelRange::ZeroToOne) {
        const Value used = painted(concat({u, label}), {usedValueCount(input, data.look)}, 0, widths);
        onGround(featuresFrom(used, data, range), input, data.look);
        return reconstructor;
    }
    const Value logits =
        painted(poseSize == settings.sSize ? label : concat({slice(u, poseSize, settings.sSize - poseSize), label}),
                canvas, settings.sChannels, widths);
    if (poseSize == 0) {
        featuresFrom(logits, data, range);
        return reconstructor;
    }
    // Each class has its own middle and scale, so that u can say "wide for a 1" and tell nothing of the class.
    const Value own = layers(y, poseLayerName, {2 * poseSize});
    const Value scale = apply(Operation::Exp, slice(own, poseSize, poseSize));
    const Value offset = affine(slice(u, 0, poseSize), 1 / poseSpread) * scale;
    const Value amounts = slice(own, 0, poseSize) + offset;
    const Value pixels = featuresFrom(posed(logits, canvas, pose, amounts), data, range);
    if (isTinted) {
        tinted(pixels, pose, data.look.isNegated ? affine(amounts, -1) : amounts); // so that more red is still redder
    }
    return reconstructor;
}

Network bilinearCritic(const Settings& settings, int rank, int labelSize, double reachOfT) {
    using namespace graph;
    const int width = settings.criticWidth;
    const int partnerSize = labelSize > 0 ? labelSize : settings.tSize;
    Network critic{.role = Network::Role::Estimator, .rate = settings.criticRate, .momentum = 0.5};
    layers(critic.parts["layers"].input("s", {settings.sSize}), Net::critic, {width, width, rank}, leakySlope);
    const Value partner = critic.parts["partner"].input(labelSize > 0 ? "y" : "t", {partnerSize});
    layers(labelSize > 0 ? partner : affine(partner, 1 / reachOfT), "critic_t", {width, rank}, leakySlope);
    if (settings.criticMemory > 0) {
        critic.updatesInAStep = 2;
        critic.extraWeights[criticMemoryName] = {settings.criticMemory, settings.batchSize,
                                                 settings.sSize + partnerSize};
    }
    return critic;
}

Shapes singularVectorShapes(const Graph& layers) {
    Shapes vectors;
    for (const auto& [name, shape] : layers.weightShapes()) {
        if (shape.size() == 2) {
            vectors[name + singularVectorSuffix] = {shape.back()};
        }
    }
    return vectors;
}

Network probeNetwork(const std::string& name, const Settings& settings, const DataInfo& data) {
    return {.parts = {{"layers", denseGraph(name, {settings.sSize, 128, 128, data.targetSize()})}},
            .role = Network::Role::Estimator,
            .rate = 2e-3};
}

} // namespace disenib
