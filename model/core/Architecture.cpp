#include "model/core/Architecture.h"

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

Architecture::Architecture(const Settings& settings, int pixelCount, int classCount)
    : encoderT{"encoder_t", {pixelCount, settings.outerWidth, settings.innerWidth, settings.tSize}},
      encoderS{"encoder_s", {pixelCount, settings.outerWidth, settings.innerWidth, settings.sSize}},
      decoder{"decoder", {settings.tSize, classCount}}, reconstructor{"reconstructor",
                                                                      {settings.sSize + classCount, settings.innerWidth,
                                                                       settings.outerWidth, pixelCount}},
      critic{"critic", {settings.sSize + settings.tSize, settings.criticWidth, settings.criticWidth, 1}},
      probe(probeLayers(settings.sSize, classCount)) {}

Shapes Architecture::viewShapes() const {
    return shapesOf({encoderT, encoderS, decoder, reconstructor});
}

Shapes Architecture::weightShapes() const {
    return shapesOf({encoderT, encoderS, decoder, reconstructor, critic, probe});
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
