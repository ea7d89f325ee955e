#include "model/core/Architecture.h"

#include "model/core/MapGraph.h"
#include "model/core/Pose.h"

#include <algorithm>

namespace disenib {
namespace {

using graph::Value;

constexpr double leakySlope = 0.2;

// What two convolutions leave of an image.
Shape mapsOf(const Shape& image, std::int64_t channels) {
    const auto reduced = [cell = 2 * firstStride(image)](std::int64_t side) { return (side + cell - 1) / cell; };
    return {reduced(image[0]), reduced(image[1]), 2 * channels};
}

// Channels above 0 put two convolutions first.
Graph encoderGraph(const std::string& name, const Shape& input, int channels, const Shape& widths) {
    using namespace graph;
    Graph encoder;
    Value x = encoder.input("x", {valueCount(input)});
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

Network encoderOfT(const Settings& settings, const Shape& input) {
    using namespace graph;
    const int outputs = settings.tSize * (settings.tNoise() == Noise::PerImage ? 2 : 1); // means, then deviations
    Graph bound;
    if (const Value h = bound.input("h", {settings.tSize}); settings.tBound > 0) {
        affine(settings.tSimplex ? apply(Operation::Softmax, affine(h, simplexSharpness)) : apply(Operation::Tanh, h),
               settings.tBound);
    }
    return {{{"layers", encoderGraph("encoder_t", input, settings.tChannels,
                                     {settings.outerWidth, settings.innerWidth, outputs})},
             {"bound", bound}},
            settings.tNoise() == Noise::Shared ? Shapes{{logNoiseName, {1}}} : Shapes()};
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
    x = layers(x, "reconstructor", widths, leakySlope, channels == 0 ? 1 : leakySlope);
    if (channels == 0) {
        return x;
    }
    x = enlarged(reshape(x, maps), "reconstructor_conv.0", 2, {2 * maps[0], 2 * maps[1], channels}, leakySlope);
    return reshape(enlarged(x, "reconstructor_conv.2", firstStride(input), input, 1), {valueCount(input)});
}

// From logits to pixels, or to scaled numbers and the probabilities of categories.
Value featuresFrom(Value logits, const DataInfo& data) {
    using namespace graph;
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

Graph reconstructorGraph(const Settings& settings, const Shape& input, const DataInfo& data, const Shape& widths) {
    using namespace graph;
    const std::span pose = poseOf(settings);
    const auto poseSize = std::ssize(pose);
    Graph reconstructor;
    const Value u = reconstructor.input("u", {settings.sSize});
    const Value y = reconstructor.input("y", {data.targetSize()});
    // Three times the label is about as large as u.
    const Value label = settings.asPublished ? layers(y, "reconstructor_label", {16}) : affine(y, 3);
    const bool isTinted = placeOfTint(pose) + 3 <= poseSize && input.back() == 3;
    const Shape canvas = isTinted ? Shape{input[0], input[1], 1} : input;
    const Value logits =
        painted(poseSize == settings.sSize ? label : concat({slice(u, poseSize, settings.sSize - poseSize), label}),
                canvas, settings.sChannels, widths);
    if (poseSize == 0) {
        featuresFrom(logits, data);
        return reconstructor;
    }
    // Each class has its own middle and scale, so that u can say "wide for a 1" and tell nothing of the class.
    const Value own = layers(y, poseLayerName, {2 * poseSize});
    const Value scale = apply(Operation::Exp, slice(own, poseSize, poseSize));
    const Value offset = affine(slice(u, 0, poseSize), 1 / poseSpread) * scale;
    const Value amounts = slice(own, 0, poseSize) + offset;
    const Value pixels = featuresFrom(posed(logits, canvas, pose, amounts), data);
    if (isTinted) {
        tinted(pixels, pose, amounts);
    }
    return reconstructor;
}

// The encoders are done early, so that the map's last steps see settled codes.
void addClassMap(Architecture& architecture, const Settings& settings, int classCount, const Graph& average) {
    constexpr int rememberedRows = 12'288;
    std::map<std::string, Network>& networks = architecture.networks;
    networks["map"] = {
        .parts = {{"layers", mapGraph(settings.sSize, classCount, false)},
                  {"inverse", mapGraph(settings.sSize, classCount, true)}},
        .extraWeights = {{mapMemoryName, {rememberedRows / settings.batchSize, settings.batchSize, settings.sSize + 1}},
                         {mapMomentsName, {classCount, settings.sSize + 1, settings.sSize + 1}}},
        .role = Network::Role::Map,
        .rate = 4e-3,
        .updatesInAStep = 2};
    networks["average_s"] = {.parts = {{"layers", average}}, .role = Network::Role::Map};
    networks["encoder_t"].lastShare = networks["decoder"].lastShare = 0.9;
    networks["encoder_s"].lastShare = 0.7;
    networks["reconstructor"].momentum = 0.9;
}

} // namespace

Architecture architectureFor(const Settings& settings, const Shape& inputShape, const DataInfo& data) {
    const Shape input = data.hasImages() ? inputShape : Shape{featureCount(data.features)};
    Architecture architecture;
    std::map<std::string, Network>& networks = architecture.networks;
    networks["encoder_t"] = encoderOfT(settings, input);
    // D has few weights, and they have far to go.
    networks["decoder"] = {.parts = {{"layers", denseGraph("decoder", {settings.tSize, data.targetSize()})}},
                           .rate = settings.asPublished ? 1.0 : 5};
    if (!settings.has(Needs::S)) {
        return architecture;
    }

    // Little momentum suits the networks that play against the critic, and a slow E_s lets the critic keep up.
    const int outer = settings.sWidth > 0 ? settings.sWidth : settings.outerWidth;
    const int inner = settings.sWidth > 0 ? settings.sWidth : settings.innerWidth;
    const auto encoderOfS = [&](const char* name) {
        return encoderGraph(name, input, settings.sChannels, {outer, inner, settings.sSize});
    };
    networks["encoder_s"] = {
        .parts = {{"layers", encoderOfS("encoder_s")}}, .rate = settings.asPublished ? 1 : 0.4, .momentum = 0.5};
    networks["reconstructor"] = {.parts = {{"layers", reconstructorGraph(settings, input, data, {inner, outer})}},
                                 .momentum = 0.5};
    if (settings.asPublished) {
        networks["critic"] = criticFor(settings, 0, 0);
        networks["encoder_t"].momentum = networks["decoder"].momentum = 0.5;
    } else if (data.has(Needs::ImageClasses)) {
        networks["critic"] = criticFor(settings, 16, 0);
        addClassMap(architecture, settings, data.classCount(), encoderOfS("average_s"));
    } else { // t predicts such a target only in part, so s could keep the rest of it
        networks["critic"] = criticFor(settings, 16, data.targetSize());
    }
    if (!architecture.hasMap()) {
        addProbe(architecture, "probe", settings, data);
        addProbe(architecture, settings.sSigma > 0 ? "noiseless_probe" : "probe", settings, data);
    }
    return architecture;
}

void addProbe(Architecture& architecture, const std::string& name, const Settings& settings, const DataInfo& data) {
    architecture.networks[name] = {
        .parts = {{"layers", denseGraph(name, {settings.sSize, 128, 128, data.targetSize()})}},
        .role = Network::Role::Estimator,
        .rate = 2e-3};
}

Network criticFor(const Settings& settings, int rank, int labelSize) {
    using namespace graph;
    const int width = settings.criticWidth;
    const int partnerSize = labelSize > 0 ? labelSize : settings.tSize;
    const bool remembers = rank > 0 && settings.criticMemory > 0;
    Network critic{.role = Network::Role::Estimator,
                   .rate = settings.criticRate,
                   .momentum = 0.5,
                   .updatesInAStep = remembers ? 2 : 1};
    const Value s = critic.parts["layers"].input("s", {settings.sSize});
    Value partner = critic.parts[rank > 0 ? "partner" : "layers"].input(labelSize > 0 ? "y" : "t", {partnerSize});
    if (labelSize == 0 && !settings.asPublished) {
        partner = affine(partner, 1 / (settings.tBound > 0 ? settings.tBound : 3));
    }
    layers(rank > 0 ? s : concat({s, partner}), "critic", {width, width, std::max(rank, 1)}, leakySlope);
    if (rank > 0) {
        layers(partner, "critic_t", {width, rank}, leakySlope);
    }
    if (remembers) {
        critic.extraWeights[criticMemoryName] = {settings.criticMemory, settings.batchSize,
                                                 settings.sSize + partnerSize};
    }
    return critic;
}

Graph Architecture::encoder() const {
    using namespace graph;
    Graph whole;
    const Graph& bound = part("encoder_t", "bound");
    const Value x = whole.input("x", part("encoder_t").nodes().at(0).shape);
    const Value t =
        whole.call(bound, {slice(whole.call(part("encoder_t"), {x}), 0, bound.nodes().at(0).shape.front())});
    std::vector results{whole.call(part("decoder"), {t}), t};
    if (networks.contains("encoder_s")) {
        const Value u = whole.call(part(shownEncoderOfS()), {x});
        results.push_back(hasMap() ? whole.call(part("map"), {u, apply(Operation::Hardmax, results.front())}) : u);
    }
    concat(results);
    return whole;
}

Graph Architecture::reconstructor() const {
    Graph whole;
    const Value s = whole.input("s", part("encoder_s").nodes().at(part("encoder_s").nodes().size() - 1).shape);
    const Value y = whole.input("y", part("reconstructor").nodes().at(1).shape);
    whole.call(part("reconstructor"), {hasMap() ? whole.call(part("map", "inverse"), {s, y}) : s, y});
    return whole;
}

std::int64_t firstStride(const Shape& image) {
    const std::int64_t longest = std::max(image[0], image[1]);
    return longest > 64 ? 8 : longest > 32 ? 4 : 2;
}

bool isTrained(const std::string& weight) {
    return !weight.starts_with("average_s") && weight != mapMemoryName && weight != mapMomentsName;
}

Shape scaleShapeOf(const Shape& weight) {
    Shape shape(weight.size(), 1);
    shape.front() = weight.size() > 1 ? weight.front() : 1;
    return shape;
}

Shapes Network::shapes() const {
    Shapes all = extraWeights;
    std::ranges::for_each(parts, [&](const auto& part) { all.merge(part.second.weightShapes()); });
    return all;
}

Shapes Architecture::weightShapes() const {
    Shapes shapes;
    std::ranges::for_each(networks, [&](const auto& network) { shapes.merge(network.second.shapes()); });
    return shapes;
}

Shapes Architecture::snapshotShapes() const {
    Shapes shapes;
    for (const auto& [name, network] : networks) {
        const bool isUnseen =
            network.role == Network::Role::Estimator || (name == "encoder_s" && name != shownEncoderOfS());
        shapes.merge(isUnseen ? Shapes() : network.shapes());
    }
    shapes.erase(mapMemoryName);
    shapes.erase(mapMomentsName);
    return shapes;
}

Shapes Architecture::optimiserShapes() const {
    Shapes shapes;
    for (const auto& [name, shape] : weightShapes()) {
        if (isTrained(name)) {
            shapes[firstMoment + name] = shapes[secondMoment + name] = shape;
        }
    }
    return shapes;
}

} // namespace disenib
