#pragma once

#include "model/networks/Networks.h"

// The critic W, which scores how likely s and t are to come from one input. Most critics are bilinear, f(s) · g(t). The
// others join s and t, and score the pair with one network.
namespace disenib {

inline constexpr double criticNoise = 0.1; // on the codes that the authors' critic sees
inline constexpr int criticRank = 16;      // of our bilinear critic
inline constexpr int rivalCount = 64;      // it learns to pick the true t among so many others

// W's logits for pairs (s, t) of one input, and for pairs of two.
struct PairLogits {
    Tensor joint;
    Tensor shuffled;

    [[nodiscard]] Tensor dependence() const { return joint.mean() - shuffled.mean(); }
    [[nodiscard]] Tensor logisticLoss() const { return at::softplus(-joint).mean() + at::softplus(shuffled).mean(); }
};

// t as W sees it. Beside a class map, an unbounded t gets the authors' little noise, so that W can see its style.
Tensor judgedT(const Networks& networks, const Posterior& q, const Tensor& noise);
// What W pairs with u: t, or the target itself.
Tensor partnerOfU(const Networks& networks, const Tensor& t, const Tensor& y);

// A bilinear critic pairs `otherT` with every s. Any other pairs each s with that of the row before.
PairLogits pairLogits(const Networks& networks, const Tensor& s, const Tensor& t, const Tensor& otherT);
// For a bilinear critic: the cross-entropy of picking each s's own t among `otherT`.
Tensor contrastLoss(const Networks& networks, const Tensor& s, const Tensor& t, const Tensor& otherT);

// At its optimum W is log p(s, t) / (p(s) p(t)), whose mean over true pairs is I(S;T).
double densityRatioEstimate(const Networks& networks, const Tensor& s, const Tensor& t);

} // namespace disenib
