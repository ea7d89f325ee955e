#pragma once

#include "model/graph/torch/GraphRunner.h"
#include "model/kinds/Kinds.h"

namespace disenib {

// He's initialisation, as leaves that take gradients. Biases and the pose's layer start at 0.
Parameters freshParameters(const Shapes& shapes, const at::Generator& generator);
// A stored state's weights as F32 tensors. They share memory with `state` where they can.
Parameters frozenParameters(const State& state);

// One round of power iteration, towards the unit vector that `matrix` stretches most. It gives no gradient.
Tensor nextSingularVector(const Tensor& matrix, const Tensor& direction);

// q(t|x), a Gaussian for each input.
struct Posterior {
    Tensor mean;  // [N, t_size]
    Tensor sigma; // the same shape
    Tensor raw;   // the same shape: the mean before any bound

    // Reparameterised, from standard normal noise.
    [[nodiscard]] Tensor sample(const Tensor& noise) const { return at::addcmul(mean, sigma, noise); }
};

inline constexpr double criticNoise = 0.1; // on the codes that the authors' critic sees

// W's logits for pairs (s, t) of one input, and for pairs of two.
struct PairLogits {
    Tensor joint;
    Tensor shuffled;

    [[nodiscard]] Tensor dependence() const { return joint.mean() - shuffled.mean(); }
    [[nodiscard]] Tensor logisticLoss() const { return at::softplus(-joint).mean() + at::softplus(shuffled).mean(); }
};

// A run's architecture with its weights, which it refers to and does not copy. `x` is Input::features().
struct Networks {
    Networks(const Run& run, Parameters weights);

    [[nodiscard]] Posterior encodeT(const Tensor& x) const;
    [[nodiscard]] Tensor decode(const Tensor& t) const { return apply("decoder", {t}); }
    // D's outputs, where the target has classes.
    [[nodiscard]] std::int64_t classCount() const { return parameters.at("decoder.0.bias").size(0); }
    // D at the noiseless t, in doubles, for attacks. Each input's gradient has its true direction but not its length.
    [[nodiscard]] Tensor attackableLogits(const Tensor& x) const;

    // Only a method with s has these. E_s gives the code u, which R paints from. The class map turns u into the s that
    // is shown, measured and exported. Where a run has no map, s is u.
    [[nodiscard]] Tensor encodeU(const Tensor& x) const { return apply(architecture->shownEncoderOfS(), {x}); }
    [[nodiscard]] Tensor paint(const Tensor& u, const Tensor& y) const {
        return apply("reconstructor", {u, target->features(y)});
    }
    [[nodiscard]] Tensor reconstruct(const Tensor& s, const Tensor& y) const;

    // t as W sees it. Beside a class map, an unbounded t gets the authors' little noise, so that W can see its style.
    [[nodiscard]] Tensor judgedT(const Posterior& q, const Tensor& noise) const;
    // What W pairs with u: t, or the target itself.
    [[nodiscard]] Tensor partnerOfU(const Tensor& t, const Tensor& y) const;
    // At its optimum W is log p(s, t) / (p(s) p(t)), whose mean over true pairs is I(S;T).
    [[nodiscard]] double criticEstimate(const Tensor& s, const Tensor& t) const;
    // For a critic without a rank: its score of each row of `s` with that row of `t`, [N, 1].
    [[nodiscard]] Tensor pairScores(const Tensor& s, const Tensor& t) const;
    // A critic with a rank pairs `otherT` with every s. Any other pairs each s with that of the row before.
    [[nodiscard]] PairLogits critic(const Tensor& s, const Tensor& t, const Tensor& otherT) const;

    // For a critic with a rank: the cross-entropy of picking each s's own t among `otherT`.
    [[nodiscard]] Tensor contrast(const Tensor& s, const Tensor& t, const Tensor& otherT) const;

    Settings settings;
    std::shared_ptr<const Architecture> architecture;
    Parameters parameters;
    std::shared_ptr<const Input> input;
    std::shared_ptr<const Target> target;

    [[nodiscard]] Tensor apply(const char* network, const std::vector<Tensor>& inputs,
                               const char* part = "layers") const {
        return runGraph(architecture->part(network, part), parameters, inputs);
    }
};

// The reparameterised sample of a code.
Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator);

} // namespace disenib
