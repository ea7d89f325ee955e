#include "model/core/Architecture.h"

#include <algorithm>

namespace disenib {

Layers probeLayers(int codeSize, int classCount) {
    return {"probe", {codeSize, 128, 128, classCount}};
}

Shapes shapesOf(std::initializer_list<Layers> networks) {
    Shapes shapes;
    for (const Layers& layers : networks) {
        for (std::size_t layer = 0; layer < layers.count(); ++layer) {
            shapes[layers.weightName(layer)] = {layers.widths[layer + 1], layers.widths[layer]};
            shapes[layers.biasName(layer)] = {layers.widths[layer + 1]};
        }
    }
    return shapes;
}

std::string Layers::weightName(std::size_t layer) const {
    return name + "." + std::to_string(2 * layer) + ".weight";
}

std::string Layers::biasName(std::size_t layer) const {
    return name + "." + std::to_string(2 * layer) + ".bias";
}

std::int64_t Convolutions::stride() const {
    const std::int64_t longest = std::max(image[0], image[1]);
    return longest > 64 ? 8 : longest > 32 ? 4 : 2;
}

Shape Convolutions::maps() const {
    const auto reduced = [cell = 2 * stride()](std::int64_t side) { return (side + cell - 1) / cell; };
    return channels == 0 ? image : Shape{reduced(image[0]), reduced(image[1]), 2 * channels};
}

int Convolutions::flatSize() const {
    return static_cast<int>(maps()[0] * maps()[1] * maps()[2]);
}

Shapes Convolutions::downShapes() const {
    return channels == 0 ? Shapes()
                         : Shapes{{layers.weightName(0), {channels, image[2], 2 * stride(), 2 * stride()}},
                                  {layers.biasName(0), {channels}},
                                  {layers.weightName(1), {2 * channels, channels, 4, 4}},
                                  {layers.biasName(1), {2 * channels}}};
}

// Each layer makes the channels of a whole block of finer pixels.
Shapes Convolutions::upShapes() const {
    const std::int64_t block = stride() * stride() * image[2];
    return channels == 0 ? Shapes()
                         : Shapes{{layers.weightName(0), {4 * channels, 2 * channels, 2, 2}},
                                  {layers.biasName(0), {4 * channels}},
                                  {layers.weightName(1), {block, channels, 2, 2}},
                                  {layers.biasName(1), {block}}};
}

Architecture::Architecture(const Settings& settings, const Shape& image, int classCount)
    : hasS(settings.has(Needs::S)), learnsNoise(settings.tNoise() == Noise::Shared) {
    const int outer = settings.outerWidth;
    const int inner = settings.innerWidth;
    const int sOuter = settings.sWidth > 0 ? settings.sWidth : outer;
    const int sInner = settings.sWidth > 0 ? settings.sWidth : inner;
    const int width = settings.criticWidth;
    const int rank = settings.criticRank;
    const int tOutputs = settings.tSize * (settings.tNoise() == Noise::PerImage ? 2 : 1); // means, then deviations
    downT = {{"encoder_t_conv"}, image, settings.tChannels};
    downS = {{"encoder_s_conv"}, image, settings.sChannels};
    up = {{"reconstructor_conv"}, image, settings.sChannels};
    encoderT = {"encoder_t", {downT.flatSize(), outer, inner, tOutputs}};
    encoderS = {"encoder_s", {downS.flatSize(), sOuter, sInner, settings.sSize}};
    decoder = {"decoder", {settings.tSize, classCount}};
    reconstructor = {"reconstructor", {settings.sSize + classCount, sInner, sOuter, up.flatSize()}};
    critic = {"critic", {settings.sSize + (rank > 0 ? 0 : settings.tSize), width, width, std::max(rank, 1)}};
    criticT = {"critic_t", rank > 0 ? std::vector{settings.tSize, width, rank} : std::vector{0}};
    probe = probeLayers(settings.sSize, classCount);
}

Shapes Architecture::viewShapes() const {
    Shapes shapes = shapesOf({encoderT, decoder});
    shapes.merge(downT.downShapes());
    if (learnsNoise) {
        shapes[logNoiseName] = {1};
    }
    if (hasS) {
        shapes.merge(shapesOf({encoderS, reconstructor}));
        shapes.merge(downS.downShapes());
        shapes.merge(up.upShapes());
    }
    return shapes;
}

Shapes Architecture::weightShapes() const {
    Shapes shapes = viewShapes();
    if (hasS) {
        shapes.merge(shapesOf({critic, criticT, probe}));
    }
    return shapes;
}

Shapes Architecture::optimiserShapes() const {
    Shapes shapes;
    for (const auto& [name, shape] : weightShapes()) {
        shapes[firstMoment + name] = shape;
        shapes[secondMoment + name] = shape;
    }
    return shapes;
}

} // namespace disenib
