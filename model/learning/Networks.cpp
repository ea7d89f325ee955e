#include "model/learning/Networks.h"

#include "model/learning/Fused.h"
#include "model/learning/PoseTransform.h"

namespace disenib {
namespace {

struct LayerRunner {
    const Parameters& parameters;
    const Tensor& x;
    std::vector<Weights>& waiting; // dense layers in a row run as one
    bool isBeforeDense;

    [[nodiscard]] Weights weightsOf(const auto& it) const {
        return {parameters.at(it.name + ".weight"), parameters.at(it.name + ".bias"), it.slope};
    }
    Tensor operator()(const layer::Dense& it) const {
        waiting.push_back(weightsOf(it));
        return isBeforeDense ? x : dense(x, std::exchange(waiting, {}));
    }
    Tensor operator()(const layer::Convolution& it) const { return convolve(x, weightsOf(it), it.stride, it.padding); }
    Tensor operator()(const layer::Reshape& it) const { return x.flatten(1).unflatten(1, it.shape); }
    Tensor operator()(const layer::ZeroPad& it) const {
        return it.below + it.right > 0 ? at::constant_pad_nd(x, {0, 0, 0, it.right, 0, it.below}) : x;
    }
    Tensor operator()(const layer::PixelShuffle& it) const {
        const Tensor blocks = x.unflatten(3, {-1, it.factor, it.factor}).permute({0, 1, 4, 2, 5, 3});
        return blocks.flatten(3, 4)
            .flatten(1, 2)
            .narrow(1, it.factor / 2, it.height)
            .narrow(2, it.factor / 2, it.width);
    }
    Tensor operator()(const layer::Affine& it) const {
        const Tensor scaled = it.scale == 1 ? x : x * it.scale;
        return it.offset == 0 ? scaled : scaled + it.offset;
    }
    Tensor operator()(layer::Tanh /*it*/) const { return x.tanh(); }
    Tensor operator()(layer::Softmax /*it*/) const { return x.softmax(1); }
    Tensor operator()(layer::Sigmoid /*it*/) const { return x.sigmoid(); }

    Tensor operator()(const layer::GroupSoftmax& it) const {
        Shape cuts;
        for (const auto& [start, length] : it.groups) {
            cuts.insert(cuts.end(), {start, start + length});
        }
        cuts.push_back(x.size(1));
        std::adjacent_difference(cuts.begin(), cuts.end(), cuts.begin());
        std::vector<Tensor> parts = x.split_with_sizes(cuts, 1); // every second one is a group
        for (std::size_t part = 1; part < parts.size(); part += 2) {
            parts[part] = parts[part].softmax(1);
        }
        return at::cat(parts, 1);
    }
};

// Each matrix of `layers` over its largest singular value, whose direction comes from repeated squaring.
Parameters spectrallyNormalised(const Layers& layers, const Parameters& parameters) {
    Parameters normalised;
    for (const auto& [name, shape] : shapesOf(layers)) {
        const Tensor& values = normalised[name] = parameters.at(name);
        if (shape.size() == 2) {
            Tensor power = values.detach().t().mm(values.detach());
            for (int round = 0; round < 5; ++round) {
                power = power.mm(power / power.trace().square());
            }
            const Tensor direction = power.sum(1);
            normalised[name] = values / values.mv(direction / direction.norm()).norm();
        }
    }
    return normalised;
}

} // namespace

Parameters freshParameters(const Shapes& shapes, const at::Generator& generator) {
    Parameters parameters;
    for (const auto& [name, shape] : shapes) {
        Tensor values = at::zeros(shape);
        if (name.ends_with(".weight") && !name.starts_with(poseLayerName)) {
            // A network's last layer starts smaller, which keeps tanh and softmax out of saturation.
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

Tensor applyLayers(const Layers& layers, const Parameters& parameters, Tensor x) {
    std::vector<Weights> waiting;
    for (std::size_t next = 1; next <= layers.size(); ++next) {
        const bool isBeforeDense = next < layers.size() && std::holds_alternative<layer::Dense>(layers[next]);
        x = std::visit(LayerRunner{parameters, x, waiting, isBeforeDense}, layers[next - 1]);
    }
    return x;
}

Networks::Networks(const Run& run, Parameters weights)
    : settings(run.plan.initial()), image(run.gallery.inputShape()), architecture(run.architecture()),
      parameters(std::move(weights)), input(run.data.hasImages() ? imageInput(run) : vectorInput(run)),
      target(run.data.hasClasses() ? classTarget(run) : numberTarget(run)) {}

Tensor Networks::apply(const char* network, const Tensor& x, const char* part) const {
    const Layers& layers = architecture.networks.at(network).parts.at(part);
    return settings.asPublished && network == std::string_view("critic")
               ? applyLayers(layers, spectrallyNormalised(layers, parameters), x)
               : applyLayers(layers, parameters, x);
}

Posterior Networks::encodeT(const Tensor& x) const {
    constexpr double leastSigma = 1e-3;
    const Tensor outputs = apply("encoder_t", x);
    const Tensor h = outputs.narrow(1, 0, settings.tSize);
    const Tensor mean = apply("encoder_t", h, "bound");
    switch (settings.tNoise()) {
    case Noise::PerImage:
        return {mean, at::softplus(outputs.slice(1, settings.tSize)) + leastSigma, h};
    case Noise::Shared:
        return {mean, parameters.at(logNoiseName).exp().expand_as(mean), h};
    default:
        return {mean, at::full_like(mean, settings.tSigma), h};
    }
}

Tensor Networks::rawT(const Tensor& x) const {
    return apply("encoder_t", x).narrow(1, 0, settings.tSize);
}

// A saturated bound rounds its gradient to 0, and the attack would fail for that reason alone. These forms of softmax
// and tanh have the same values and keep tiny gradients exact, and the hook rescales them before they underflow.
Tensor Networks::attackableLogits(const Tensor& x) const {
    const Tensor h = rawT(x).to(at::kDouble);
    if (h.requires_grad()) {
        h.register_hook(
            [](const Tensor& gradient) { return gradient / gradient.abs().amax(1, true).clamp_min(1e-300); });
    }
    if (settings.tBound == 0) {
        return decode(h);
    }
    const Tensor side = h.detach().ge(0) * 2 - 1;
    return decode(settings.tBound * (settings.tSimplex ? (simplexSharpness * (h - h.amax(1, true))).softmax(1)
                                                       : side * (1 - 2 * (-2 * side * h).sigmoid())));
}

Tensor Networks::reconstruct(const Tensor& s, const Tensor& y) const {
    const Tensor classes = target->features(y);
    const std::span pose = poseOf(settings);
    Tensor logits =
        apply("reconstructor", at::cat({s.slice(1, std::ssize(pose)), apply("reconstructor", classes, "label")}, 1));
    if (!pose.empty()) {
        // Each class has its own middle and scale, so that s can say "wide for a 1" and tell nothing of the class.
        const std::vector<Tensor> own = apply("reconstructor", classes, "pose").chunk(2, 1);
        logits =
            posed(logits, image, pose, at::addcmul(own[0], s.slice(1, 0, std::ssize(pose)) / poseSpread, own[1].exp()));
    }
    return apply("reconstructor", logits, "output");
}

Tensor Networks::scaledForCritic(const Tensor& t) const {
    return settings.asPublished || settings.criticReadsLabel ? t : t / (settings.tBound > 0 ? settings.tBound : 3);
}

double Networks::criticEstimate(const Tensor& s, const Tensor& t) const {
    const Tensor others =
        settings.criticRank == 0 ? t : t.slice(0, 0, {}, t.size(0) / 500 + 1); // rows may be sorted by class
    const auto [joint, shuffled] = critic(s, t, others);
    if (settings.asPublished) { // least squares learn 2p - 1, for the probability p that a pair is true
        return ((joint + 1) / 2).logit(0.01).mean().item<double>();
    }
    // A contrastive W is right only up to a term in s, which this takes out.
    return (settings.hasCriticMemory() ? joint - shuffled.logsumexp(1) + std::log(others.size(0)) : joint)
        .mean()
        .item<double>();
}

PairLogits Networks::critic(const Tensor& s, const Tensor& t, const Tensor& otherT) const {
    if (settings.criticRank == 0) {
        const std::vector<Tensor> halves =
            apply("critic", at::cat({at::cat({s, s}), scaledForCritic(at::cat({t, otherT}))}, 1)).chunk(2);
        return {halves[0], halves[1]};
    }
    const Tensor f = apply("critic", s); // [N, rank]
    const Tensor g = apply("critic", scaledForCritic(t), "t");
    return {(f * g).sum(1), f.mm((otherT.is_same(t) ? g : apply("critic", scaledForCritic(otherT), "t")).t())};
}

Tensor Networks::contrast(const Tensor& s, const Tensor& t, const Tensor& otherT) const {
    const std::vector<Tensor> g =
        apply("critic", scaledForCritic(at::cat({t, otherT})), "t").split_with_sizes({t.size(0), otherT.size(0)});
    const Tensor f = apply("critic", s); // [N, rank]
    return -at::cat({(f * g[0]).sum(1, true), f.mm(g[1].t())}, 1).log_softmax(1).select(1, 0).mean();
}

Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator) {
    return mean.add(at::randn(mean.sizes(), generator), sigma);
}

} // namespace disenib
