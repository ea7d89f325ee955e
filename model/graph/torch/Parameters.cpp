#include "model/graph/torch/Parameters.h"

// First weights, and the bytes of a snapshot.
namespace disenib {
namespace {

// Of the layers whose names are the same up to the first dot.
bool isOfLastLayer(const std::string& weight, const Shapes& shapes) {
    const std::string network = weight.substr(0, weight.find('.') + 1);
    const auto next = shapes.upper_bound(weight);
    return next == shapes.end() || !next->first.starts_with(network);
}

} // namespace

bool startsAtRandom(const std::string& name) {
    return name.ends_with(".weight") && !name.starts_with(poseLayerName);
}

Parameters freshParameters(const Shapes& shapes, const at::Generator& generator) {
    constexpr double usualGain = 6;
    constexpr double lastGain = 1.2; // a smaller last layer keeps a softmax out of saturation
    Parameters parameters;
    for (const auto& [name, shape] : shapes) {
        Tensor values = at::zeros(shape);
        if (startsAtRandom(name)) {
            const double gain = isOfLastLayer(name, shapes) ? lastGain : usualGain;
            const auto fanIn = static_cast<double>(values[0].numel());
            const double limit = std::sqrt(gain / fanIn);
            values.uniform_(-limit, limit, generator);
        }
        parameters[name] = values.requires_grad_();
    }
    return parameters;
}

Parameters frozenParameters(const Arrays& weights) {
    Parameters parameters;
    for (const auto& [name, array] : weights) {
        const bool isOfSnapshot = array.type() == ElementType::U8;
        parameters[name] =
            isOfSnapshot ? view(dequantised(array, weights.at(name + snapshotScale))).clone() : view(array);
    }
    return parameters;
}

Arrays snapshotWeights(const Parameters& parameters, const Shapes& shapes) {
    Arrays arrays;
    for (const auto& [name, shape] : shapes) {
        std::tie(arrays[name], arrays[name + snapshotScale]) =
            quantised(toArray(parameters.at(name).detach()), scaleShapeOf(shape));
    }
    return arrays;
}

} // namespace disenib
