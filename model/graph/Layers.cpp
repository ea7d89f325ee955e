#include "model/graph/Layers.h"

#include "model/graph/PlainGround.h"
#include "model/graph/Pose.h"

#include <algorithm>

// Builds the encoders, the decoder, the reconstructor, the critic and the probe.
namespace disenib {
namespace {

using graph::Value;

int outerWidthOfS(const Settings& settings) {
    return settings.sWidth > 0 ? settings.sWidth : settings.outerWidth;
}

int innerWidthOfS(const Settings& settings) {
    return settings.sWidth > 0 ? settings.sWidth : settings.innerWidth;
}

// The shape that two convolutions leave of an image. `channels` is the width of the first.
Shape featureMapsOf(const Shape& image, std::int64_t channels) {
    const std::int64_t cell = 2 * firstStride(image);
    return {(image[0] + cell - 1) / cell, (image[1] + cell - 1) / cell, 2 * channels};
}

// Two convolutions, from flat pixels to flat feature maps.
Value convolved(Value x, const std::string& name, const Shape& image, int channels) {
    using namespace graph;
    const Shape maps = featureMapsOf(image, channels);
    const std::int64_t stride = firstStride(image);
    x = reshape(x, image);
    x = pad(x, 0, 2 * stride * maps[0] - image[0], 0); // to a whole number of cells
    x = pad(x, 0, 2 * stride * maps[1] - image[1], 1);
    x = convolution(x, name + "_conv.0", {channels, 2 * stride, stride, stride / 2}, 0);
    x = convolution(x, name + "_conv.2", {maps[2], 4, 2, 1}, 0);
    return reshape(x, {valueCount(maps)});
}

// Channels above 0 put two convolutions first.
Graph encoderGraph(const std::string& name, const Shape& input, int channels, const Shape& widths, PixelRange range) {
    Graph encoder;
    Value x = encoder.input("x", {valueCount(input)});
    const bool isImage = input.size() == 3;
    if (isImage && range == PixelRange::MinusOneToOne) {
        x = graph::affine(x, 2, -1);
    }
    if (channels > 0) {
        x = convolved(x, name, input, channels);
    }
    graph::layers(x, name, widths);
    return encoder;
}

// Stands for a transposed convolution: each pixel's channels become a block of finer pixels, cropped to `image`.
Value enlarged(Value x, const std::string& name, std::int64_t factor, const Shape& image, double slope) {
    using namespace graph;
    const std::int64_t channels = image[2];
    x = convolution(x, name, {factor * factor * channels, 2, 1, 1}, slope);
    const std::int64_t rows = x.shape()[0];
    const std::int64_t columns = x.shape()[1];
    x = reshape(x, {rows, columns, channels, factor, factor});
    x = transpose(x, {0, 3, 1, 4, 2}); // [rows, factor, columns, factor, channels]
    x = reshape(x, {rows * factor, columns * factor, channels});
    x = slice(x, factor / 2, image[0], 0);
    return slice(x, factor / 2, image[1], 1);
}

// R's layers, from its codes to flat logits of the shape `output`. It is an encoder of s in reverse.
Value reconstructedLogits(Value x, const Settings& settings, const Shape& output) {
    using namespace graph;
    const int inner = innerWidthOfS(settings);
    // A picture that E_s reads in so many components needs no more features to be painted from.
    const int outer = readsComponents(settings) ? settings.sComponents : outerWidthOfS(settings);
    if (settings.sChannels == 0) {
        return layers(x, Net::reconstructor, {inner, outer, valueCount(output)}, leakySlope);
    }
    const Shape maps = featureMapsOf(output, settings.sChannels);
    x = layers(x, Net::reconstructor, {inner, outer, valueCount(maps)}, leakySlope, leakySlope);
    x = reshape(x, maps);
    x = enlarged(x, "reconstructor_conv.0", 2, {2 * maps[0], 2 * maps[1], settings.sChannels}, leakySlope);
    x = enlarged(x, "reconstructor_conv.2", firstStride(output), output, 1);
    return reshape(x, {valueCount(output)});
}

Value pixelsFromLogits(Value logits, PixelRange range) {
    using namespace graph;
    constexpr double darkOffset = -2; // most pixels are dark, so R starts there
    if (range == PixelRange::MinusOneToOne) {
        return affine(logits, 0.5, 0.5);
    }
    return apply(Operation::Sigmoid, affine(logits, 1, darkOffset));
}

struct ReconstructorInputs {
    Value u;
    Value y;
    Value label; // y, as R's first layer reads it
};

// How far each motion of the pose goes, in standard deviations. Each class has its own middle and scale, so that u can
// say "wide for a 1" and tell nothing of the class.
Value poseAmounts(const ReconstructorInputs& inputs, std::int64_t poseSize) {
    using namespace graph;
    const Value middlesAndLogScales = layers(inputs.y, poseLayerName, {2 * poseSize});
    const Value scales = apply(Operation::Exp, slice(middlesAndLogScales, poseSize, poseSize));
    const Value offsets = affine(slice(inputs.u, 0, poseSize), 1 / poseSpread) * scales;
    return slice(middlesAndLogScales, 0, poseSize) + offsets;
}

// The layers draw an upright picture from the last dimensions of u, and its first dimensions then move it.
Value posedImage(const ReconstructorInputs& inputs, const Settings& settings, const Shape& image, const Look& look,
                 PixelRange range) {
    using namespace graph;
    const std::span pose = poseOf(settings);
    const std::int64_t poseSize = std::ssize(pose);
    const bool isTinted = placeOfTint(pose) + 3 <= poseSize && image[2] == 3;
    const Shape canvas = isTinted ? Shape{image[0], image[1], 1} : image;

    Value codes = inputs.label;
    if (settings.sSize > poseSize) {
        codes = concat({slice(inputs.u, poseSize, settings.sSize - poseSize), inputs.label});
    }
    const Value upright = reconstructedLogits(codes, settings, canvas);
    Value amounts = poseAmounts(inputs, poseSize);
    const Value pixels = pixelsFromLogits(posed(upright, canvas, pose, amounts), range);
    if (!isTinted) {
        return pixels;
    }
    if (look.isNegated) {
        amounts = affine(amounts, -1); // so that more red is still redder
    }
    return tinted(pixels, pose, amounts);
}

// With a few dozen pictures a class, R cannot learn each class afresh. So all classes share the features that u gives,
// and each only scales and shifts them. One layer paints them onto the class's own picture, in logits, where a change
// of light is nearly a sum.
Value paintedPhotograph(const ReconstructorInputs& inputs, const Settings& settings, const Shape& image) {
    using namespace graph;
    const int width = innerWidthOfS(settings);
    Value features = inputs.u;
    for (const std::string layer : {".0", ".2"}) {
        features = dense(features, Net::reconstructor + layer, width, leakySlope);
        const Value scalesAndShifts = dense(inputs.y, classLayerName + layer, 2 * std::int64_t{width});
        features = features * affine(slice(scalesAndShifts, 0, width), 1, 1);
        features = features + slice(scalesAndShifts, width, width);
    }
    const Value painted = dense(features, paintLayerName, valueCount(image));
    return apply(Operation::Sigmoid, painted + dense(inputs.y, pictureLayerName, valueCount(image)));
}

Value reconstructedImage(const ReconstructorInputs& inputs, const Settings& settings, const Shape& image,
                         const Look& look, PixelRange range) {
    if (!poseOf(settings).empty()) {
        return posedImage(inputs, settings, image, look, range);
    }
    const Value codes = graph::concat({inputs.u, inputs.label});
    const bool skipsGround = !look.usedColumns.empty() && settings.sChannels == 0 && range == PixelRange::ZeroToOne;
    if (skipsGround) {
        const Value logits = reconstructedLogits(codes, settings, {usedValueCount(image, look)});
        return onGround(pixelsFromLogits(logits, range), image, look);
    }
    return pixelsFromLogits(reconstructedLogits(codes, settings, image), range);
}

} // namespace

bool readsComponents(const Settings& settings) {
    return settings.sComponents > 0 && settings.sChannels == 0 && !settings.sOutline && !settings.asPublished;
}

bool paintsPhotographs(const Settings& settings, const DataInfo& data) {
    return data.look.isPainted && readsComponents(settings) && poseOf(settings).empty();
}

std::int64_t firstStride(const Shape& image) {
    const std::int64_t longest = std::max(image[0], image[1]);
    if (longest <= 32) {
        return 2;
    }
    if (longest <= 64) {
        return 4;
    }
    return 8;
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
    const Value h = bound.input("h", {size});
    const Value shares = apply(Operation::Softmax, affine(h, sharpness));
    affine(shares, height);
    return bound;
}

Graph encoderOfS(const std::string& name, const Settings& settings, const Shape& input, const Look& look,
                 PixelRange range) {
    const Shape widths{outerWidthOfS(settings), innerWidthOfS(settings), settings.sSize};
    if (!settings.sOutline) {
        return encoderGraph(name, input, settings.sChannels, widths, range);
    }
    Graph encoder;
    const Value x = encoder.input("x", {valueCount(input)});
    graph::layers(outlineOf(x, input, look), name, widths);
    return encoder;
}

Graph reconstructorGraph(const Settings& settings, const Shape& input, const DataInfo& data, PixelRange range,
                         int labelWidth) {
    using namespace graph;
    constexpr double labelScale = 3; // makes the label about as large as u
    Graph reconstructor;
    const Value u = reconstructor.input("u", {settings.sSize});
    const Value y = reconstructor.input("y", {data.targetSize()});
    const Value label = labelWidth > 0 ? layers(y, "reconstructor_label", {labelWidth}) : affine(y, labelScale);
    if (auto* lastLayer = lastLayersOfR.partFor(data)) {
        lastLayer(reconstructedLogits(concat({u, label}), settings, input), data);
    } else if (paintsPhotographs(settings, data)) {
        paintedPhotograph({u, y, label}, settings, input);
    } else {
        reconstructedImage({u, y, label}, settings, input, data.look, range);
    }
    return reconstructor;
}

Network bilinearCritic(const Settings& settings, int rank, int labelSize, double reachOfT) {
    using namespace graph;
    const int width = settings.criticWidth;
    const bool pairsWithLabel = labelSize > 0;
    const int partnerSize = pairsWithLabel ? labelSize : settings.tSize;
    Network critic{.role = Network::Role::Estimator, .rate = settings.criticRate, .momentum = 0.5};

    const Value s = critic.parts["layers"].input("s", {settings.sSize});
    layers(s, Net::critic, {width, width, rank}, leakySlope);

    Value partner = critic.parts["partner"].input(pairsWithLabel ? "y" : "t", {partnerSize});
    if (!pairsWithLabel) {
        partner = affine(partner, 1 / reachOfT);
    }
    layers(partner, "critic_t", {width, rank}, leakySlope);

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
    constexpr int width = 128;
    Network probe{.role = Network::Role::Estimator, .rate = 2e-3};
    probe.parts["layers"] = denseGraph(name, {settings.sSize, width, width, data.targetSize()});
    return probe;
}

} // namespace disenib
