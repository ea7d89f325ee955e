#include "model/core/Network.h"

namespace disenib {

Layers operator+(Layers first, const Layers& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Layers denseLayers(const std::string& name, const std::vector<std::int64_t>& widths, double slope, double lastSlope) {
    Layers layers;
    for (std::size_t index = 0; index + 1 < widths.size(); ++index) {
        layers.emplace_back(layer::Dense{name + "." + std::to_string(2 * index),
                                         {widths[index + 1], widths[index]},
                                         index + 2 == widths.size() ? lastSlope : slope});
    }
    return layers;
}

Shapes shapesOf(const Layers& layers) {
    Shapes shapes;
    const auto add = [&](const auto& layer) {
        if constexpr (requires { layer.weight; }) {
            shapes[layer.name + ".weight"] = layer.weight;
            shapes[layer.name + ".bias"] = {layer.weight.front()};
        }
    };
    for (const Layer& layer : layers) {
        std::visit(add, layer);
    }
    return shapes;
}

} // namespace disenib
