#include "model/networks/Networks.h"

#include "model/networks/MapKernel.h"

// The forward passes of E_t, D, E_s, the class map and R.
namespace disenib {
namespace {

// A saturated bound rounds its gradient to 0, and an attack would fail for that reason alone. These forms of softmax
// and tanh have the same values, and keep tiny gradients exact.
Tensor exactlyBounded(const Graph& bound, const Tensor& h) {
    const double height = bound.nodes().back().numbers.at(0);
    if (bound.nodes().at(1).operation == Operation::Tanh) {
        const Tensor sign = h.detach().ge(0) * 2 - 1;
        return height * sign * (1 - 2 * (-2 * sign * h).sigmoid());
    }
    return runGraph(bound, {}, {h - h.amax(1, true)});
}

// Scales each row so that its largest value is ±1, before it can underflow.
Tensor rescaledGradient(const Tensor& gradient) {
    return gradient / gradient.abs().amax(1, true).clamp_min(1e-300);
}

enum class MapDirection : std::uint8_t { ToS, ToU };

// Takes each code through the map of its class, by the kernel.
Tensor throughMap(const Networks& networks, const Tensor& codes, const Tensor& classes, MapDirection direction) {
    Tensor results = at::empty_like(codes);
    MapKernel kernel(networks.parameters, couplingsOf(networks.architecture->part(Net::map)));
    const std::vector<std::vector<int>> rowsOfClass = rowsByClass(classes, networks.classCount());
    for (int label = 0; label < std::ssize(rowsOfClass); ++label) {
        const std::span<const int> rows = rowsOfClass[label];
        for (std::size_t first = 0; first < rows.size(); first += MapKernel::rowCount) {
            const std::size_t count = std::min<std::size_t>(MapKernel::rowCount, rows.size() - first);
            const std::span<const int> block = rows.subspan(first, count);
            if (direction == MapDirection::ToS) {
                kernel.forward(codes, block, label);
            } else {
                kernel.inverse(codes, block, label);
            }
            kernel.copyResults(results, block);
        }
    }
    return results;
}

Tensor mapToU(const Networks& networks, const Tensor& s, const Tensor& y) {
    if (!networks.architecture->hasMap()) {
        return s;
    }
    if (y.is_floating_point()) { // only the graph can take a blend of classes
        return networks.apply(Net::map, {s, y}, "inverse");
    }
    return throughMap(networks, s, y, MapDirection::ToU);
}

} // namespace

Networks::Networks(const Run& run, Parameters weights)
    : settings(run.plan.initial()), architecture(run.architecture), parameters(std::move(weights)),
      input(inputFor(settings, run.gallery.inputShape(), run.data)), target(targetFor(settings, run.data)) {}

Networks::Networks(const Networks& other, Parameters weights)
    : settings(other.settings), architecture(other.architecture), parameters(std::move(weights)), input(other.input),
      target(other.target) {}

Parameters Networks::weightsOf(const std::string& network) const {
    Parameters weights;
    for (const auto& [name, shape] : architecture->networks.at(network).shapes()) {
        weights[name] = parameters.at(name);
    }
    return weights;
}

Tensor Networks::apply(const char* network, const std::vector<Tensor>& inputs, const char* part) const {
    return runGraph(architecture->part(network, part), parameters, inputs);
}

Posterior Networks::encodeT(const Tensor& x) const {
    constexpr double leastSigma = 1e-3;
    const Tensor outputs = apply(Net::encoderT, {x}); // [N, t_size], and as many more for a noise of each image
    const Tensor raw = outputs.narrow(1, 0, settings.tSize);
    const Tensor mean = architecture->boundsT() ? apply(Net::encoderT, {raw}, "bound") : raw;
    switch (settings.tNoise()) {
    case Noise::PerImage:
        if (architecture->has(Net::encoderT, "deviation")) {
            return {mean, apply(Net::encoderT, {outputs.slice(1, settings.tSize)}, "deviation"), raw};
        }
        return {mean, at::softplus(outputs.slice(1, settings.tSize)) + leastSigma, raw};
    case Noise::Shared:
        return {mean, parameters.at(logNoiseName).exp().expand_as(mean), raw};
    default:
        return {mean, at::full_like(mean, settings.tSigma), raw};
    }
}

Tensor Networks::decode(const Tensor& t) const {
    return apply(Net::decoder, {t});
}

std::int64_t Networks::classCount() const {
    return architecture->part(Net::decoder).nodes().back().shape.front();
}

Tensor Networks::attackableLogits(const Tensor& x) const {
    const Tensor raw = apply(Net::encoderT, {x}).narrow(1, 0, settings.tSize).to(at::kDouble);
    if (raw.requires_grad()) {
        raw.register_hook([](const Tensor& gradient) { return rescaledGradient(gradient); });
    }
    if (!architecture->boundsT()) {
        return decode(raw);
    }
    return decode(exactlyBounded(architecture->part(Net::encoderT, "bound"), raw));
}

Tensor Networks::inputsOfS(const Tensor& x) const {
    const at::NoGradGuard frozen;
    return architecture->has(Net::components) ? apply(Net::components, {x}) : x;
}

Tensor Networks::encodeU(const Tensor& x) const {
    return apply(architecture->shownEncoderOfS(), {inputsOfS(x)});
}

Tensor Networks::paint(const Tensor& u, const Tensor& y) const {
    return apply(Net::reconstructor, {u, target->features(y)});
}

Tensor Networks::mapToS(const Tensor& u, const Tensor& classes) const {
    if (!architecture->hasMap()) {
        return u;
    }
    return throughMap(*this, u.cpu(), classes.cpu(), MapDirection::ToS).to(u.device());
}

Tensor Networks::reconstruct(const Tensor& s, const Tensor& y) const {
    Tensor drawn = paint(mapToU(*this, s, y), y);
    if (architecture->has(Net::reconstructor, "clip")) {
        return apply(Net::reconstructor, {drawn}, "clip");
    }
    return drawn;
}

} // namespace disenib
