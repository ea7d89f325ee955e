#include "model/graph/torch/Networks.h"

#include "model/methods/ClassMap.h"

namespace disenib {
namespace {

// Each matrix of the critic over its largest singular value, which power iteration finds.
Parameters spectrallyNormalised(const Graph& layers, const Parameters& parameters) {
    constexpr int roundsFromAGuess = 32;
    Parameters normalised;
    for (const auto& [name, shape] : layers.weightShapes()) {
        const Tensor& values = normalised[name] = parameters.at(name);
        if (shape.size() != 2) {
            continue;
        }
        const auto kept = parameters.find(name + singularVectorSuffix);
        Tensor direction = kept != parameters.end() ? kept->second.detach() : at::ones(shape.back(), values.options());
        for (int round = 0; round < (kept != parameters.end() ? 1 : roundsFromAGuess); ++round) {
            direction = nextSingularVector(values, direction);
        }
        normalised[name] = values / values.mv(direction).norm();
    }
    return normalised;
}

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

Tensor nextSingularVector(const Tensor& matrix, const Tensor& direction) {
    const Tensor next = matrix.detach().t().mv(matrix.detach().mv(direction));
    return next / next.norm();
}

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

Posterior Networks::encodeT(const Tensor& x) const {
    constexpr double leastSigma = 1e-3;
    const Tensor outputs = apply("encoder_t", {x});
    const Tensor h = outputs.narrow(1, 0, settings.tSize);
    const Tensor mean = architecture->has("encoder_t", "bound") ? apply("encoder_t", {h}, "bound") : h;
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
    const Tensor h = apply("encoder_t", {x}).narrow(1, 0, settings.tSize).to(at::kDouble);
    if (h.requires_grad()) {
        h.register_hook(
            [](const Tensor& gradient) { return gradient / gradient.abs().amax(1, true).clamp_min(1e-300); });
    }
    return decode(architecture->has("encoder_t", "bound") ? exactlyBounded(architecture->part("encoder_t", "bound"), h)
                                                          : h);
}

Tensor Networks::reconstruct(const Tensor& s, const Tensor& y) const {
    Tensor u = s;
    if (architecture->hasMap()) { // only the graph can take a blend of classes
        u = y.is_floating_point() ? apply("map", {s, y}, "inverse") : unmappedCodes(*this, s, y);
    }
    const Tensor drawn = paint(u, y);
    return architecture->has("reconstructor", "clip") ? apply("reconstructor", {drawn}, "clip") : drawn;
}

Tensor Networks::judgedT(const Posterior& q, const Tensor& noise) const {
    const bool seesStyle = architecture->hasMap() && !architecture->has("encoder_t", "bound");
    return seesStyle ? q.mean.add(noise, criticNoise) : q.sample(noise);
}

Tensor Networks::partnerOfU(const Tensor& t, const Tensor& y) const {
    const auto readsY = [](const auto& part) { return part.second.hasInput("y"); };
    return std::ranges::any_of(architecture->networks.at("critic").parts, readsY) ? target->features(y) : t;
}

double Networks::criticEstimate(const Tensor& s, const Tensor& t) const {
    const bool hasRank = architecture->networks.at("critic").parts.contains("partner");
    const Tensor others = hasRank ? t.slice(0, 0, {}, t.size(0) / 500 + 1) : t; // rows may be sorted by class
    const auto [joint, shuffled] = critic(s, t, others);
    if (settings.asPublished) { // least squares learn 2p - 1, for the probability p that a pair is true
        return ((joint + 1) / 2).logit(0.01).mean().item<double>();
    }
    // A contrastive W is right only up to a term in s, which this takes out.
    return (parameters.contains(criticMemoryName) ? joint - shuffled.logsumexp(1) + std::log(others.size(0)) : joint)
        .mean()
        .item<double>();
}

Tensor Networks::pairScores(const Tensor& s, const Tensor& t) const {
    const Graph& layers = architecture->part("critic");
    return runGraph(layers, settings.asPublished ? spectrallyNormalised(layers, parameters) : parameters, {s, t});
}

PairLogits Networks::critic(const Tensor& s, const Tensor& t, const Tensor& otherT) const {
    if (!architecture->networks.at("critic").parts.contains("partner")) {
        const std::vector<Tensor> halves = pairScores(at::cat({s, s}), at::cat({t, otherT.roll(1, 0)})).chunk(2);
        return {halves[0], halves[1]};
    }
    const Tensor f = apply("critic", {s}); // [N, rank]
    const Tensor g = apply("critic", {t}, "partner");
    return {(f * g).sum(1), f.mm((otherT.is_same(t) ? g : apply("critic", {otherT}, "partner")).t())};
}

Tensor Networks::contrast(const Tensor& s, const Tensor& t, const Tensor& otherT) const {
    const std::vector<Tensor> g =
        apply("critic", {at::cat({t, otherT})}, "partner").split_with_sizes({t.size(0), otherT.size(0)});
    const Tensor f = apply("critic", {s}); // [N, rank]
    return -at::cat({(f * g[0]).sum(1, true), f.mm(g[1].t())}, 1).log_softmax(1).select(1, 0).mean();
}

Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator) {
    return mean.add(at::randn(mean.sizes(), generator), sigma);
}

} // namespace disenib
