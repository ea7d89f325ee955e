#include "model/graph/torch/Networks.h"

#include "model/methods/ClassMap.h"

namespace disenib {
namespace {

// A saturated bound rounds its gradient to 0, and an attack would fail for that reason alone. These forms of softmax
// and tanh have the same values, and keep tiny gradients exact.
Tensor exactlyBounded(const Graph& bound, const Tensor& h) {
    const double height = bound.nodes().back().numbers.at(0);
    if (bound.nodes().at(1).operation == Operation::Tanh) {
        const Tensor side = h.detach().ge(0) * 2 - 1;
        return height * side * (1 - 2 * (-2 * side * h).sigmoid());
    }
    return runGraph(bound, {}, {h - h.amax(1, true)});
}

} // namespace

Parameters freshParameters(const Shapes& shapes, const at::Generator& generator) {
    Parameters parameters;
    for (const auto& [name, shape] : shapes) {
        Tensor values = at::zeros(shape);
        if (name.ends_with(".weight") && !name.starts_with(poseLayerName)) {
            // A network's last layer starts smaller, which keeps a softmax out of saturation.
            const std::string network = name.substr(0, name.find('.') + 1);
            const auto next = shapes.upper_bound(name);
            const bool isLast = next == shapes.end() || !next->first.starts_with(network);
            const double limit = std::sqrt((isLast ? 1.2 : 6.0) / static_cast<double>(values[0].numel()));
            values.uniform_(-limit, limit, generator);
        }
        parameters[name] = values.requires_grad_();
    }
    return parameters;
}

Parameters frozenParameters(const State& state) {
    Parameters parameters;
    for (const auto& [name, array] : state.weights) {
        const Tensor& values = parameters[name] = view(array).to(at::kFloat);
        if (array.type() == ElementType::U8) {
            values.sub_(snapshotZero).mul_(view(state.weights.at(name + snapshotScale)));
        }
    }
    return parameters;
}

Networks::Networks(const Run& run, Parameters weights)
    : settings(run.plan.initial()), architecture(run.architecture), parameters(std::move(weights)),
      input(run.data.hasImages() ? imageInput(run) : vectorInput(run)),
      target(run.data.hasClasses() ? classTarget(run) : numberTarget(run)) {}

Networks::Networks(const Networks& other, Parameters weights)
    : settings(other.settings), architecture(other.architecture), parameters(std::move(weights)), input(other.input),
      target(other.target) {}

Posterior Networks::encodeT(const Tensor& x) const {
    constexpr double leastSigma = 1e-3;
    const Tensor outputs = apply(Net::encoderT, {x});
    const Tensor h = outputs.narrow(1, 0, settings.tSize);
    const Tensor mean = architecture->boundsT() ? apply(Net::encoderT, {h}, "bound") : h;
    switch (settings.tNoise()) {
    case Noise::PerImage:
        return {mean, at::softplus(outputs.slice(1, settings.tSize)) + leastSigma, h};
    case Noise::Shared:
        return {mean, parameters.at(logNoiseName).exp().expand_as(mean), h};
    default:
        return {mean, at::full_like(mean, settings.tSigma), h};
    }
}

// The hook rescales each input's gradient before it underflows.
Tensor Networks::attackableLogits(const Tensor& x) const {
    const Tensor h = apply(Net::encoderT, {x}).narrow(1, 0, settings.tSize).to(at::kDouble);
    if (h.requires_grad()) {
        h.register_hook(
            [](const Tensor& gradient) { return gradient / gradient.abs().amax(1, true).clamp_min(1e-300); });
    }
    return decode(architecture->boundsT() ? exactlyBounded(architecture->part(Net::encoderT, "bound"), h) : h);
}

Tensor Networks::reconstruct(const Tensor& s, const Tensor& y) const {
    Tensor u = s;
    if (architecture->hasMap()) { // only the graph can take a blend of classes
        u = y.is_floating_point() ? apply(Net::map, {s, y}, "inverse") : unmappedCodes(*this, s, y);
    }
    const Tensor drawn = paint(u, y);
    return architecture->has(Net::reconstructor, "clip") ? apply(Net::reconstructor, {drawn}, "clip") : drawn;
}

Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator) {
    return mean.add(at::randn(mean.sizes(), generator), sigma);
}

} // namespace disenib
