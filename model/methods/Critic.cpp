#include "model/methods/Critic.h"

// The critic's scores and losses.
namespace disenib {
namespace {

bool isBilinear(const Networks& networks) {
    return networks.architecture->has(Net::critic, "partner");
}

} // namespace

Tensor judgedT(const Networks& networks, const Posterior& q, const Tensor& noise) {
    const Architecture& architecture = *networks.architecture;
    const bool seesStyle = architecture.hasBounds() && !architecture.boundsT();
    return seesStyle ? q.mean.add(noise, criticNoise) : q.sample(noise);
}

Tensor partnerOfU(const Networks& networks, const Tensor& t, const Tensor& y) {
    const Graph& ofPartner = networks.architecture->part(Net::critic, isBilinear(networks) ? "partner" : "layers");
    return ofPartner.hasInput("y") ? networks.target->features(y) : t;
}

PairLogits pairLogits(const Networks& networks, const Tensor& s, const Tensor& t, const Tensor& otherT) {
    if (!isBilinear(networks)) {
        const Tensor scores = networks.apply(Net::critic, {at::cat({s, s}), at::cat({t, otherT.roll(1, 0)})});
        const std::vector<Tensor> halves = scores.chunk(2);
        return {halves[0], halves[1]};
    }
    const Tensor f = networks.apply(Net::critic, {s}); // [N, rank]
    const Tensor g = networks.apply(Net::critic, {t}, "partner");
    const Tensor joint = (f * g).sum(1);
    const Tensor otherG = otherT.is_same(t) ? g : networks.apply(Net::critic, {otherT}, "partner");
    return {joint, f.mm(otherG.t())};
}

Tensor contrastLoss(const Networks& networks, const Tensor& s, const Tensor& t, const Tensor& otherT) {
    const Tensor both = networks.apply(Net::critic, {at::cat({t, otherT})}, "partner");
    const std::vector<Tensor> g = both.split_with_sizes({t.size(0), otherT.size(0)});
    const Tensor f = networks.apply(Net::critic, {s});                           // [N, rank]
    const Tensor logits = at::cat({(f * g[0]).sum(1, true), f.mm(g[1].t())}, 1); // the true pair comes first
    return -logits.log_softmax(1).select(1, 0).mean();
}

double densityRatioEstimate(const Networks& networks, const Tensor& s, const Tensor& t) {
    constexpr std::int64_t enoughOthers = 500;
    // The others are spread over all rows, which may be sorted by class.
    const Tensor others = isBilinear(networks) ? t.slice(0, 0, {}, t.size(0) / enoughOthers + 1) : t;
    const auto [joint, shuffled] = pairLogits(networks, s, t, others);
    if (!networks.parameters.contains(criticMemoryName)) {
        return joint.mean().item<double>();
    }
    // A critic with a memory learns by contrast, and is right only up to a term in s. This takes that term out.
    return (joint - shuffled.logsumexp(1) + std::log(others.size(0))).mean().item<double>();
}

} // namespace disenib
