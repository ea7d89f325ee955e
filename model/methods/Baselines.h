#pragma once

#include "model/methods/Recipe.h"

// The baselines' objective, which the authors' baselines share, and their upper bounds on I(X;T).
namespace disenib {

// -I(T;Y) + β I(X;T)
Objective baselineObjective(const Run& run, const Schedule& schedule);

// VIB's: the mean KL divergence to a standard normal.
Tensor variationalBound(const Posterior& q);
// NIB's: -mean_i log mean_j exp(-KL(q_i || q_j)), for one sigma.
Tensor pairwiseBound(const Posterior& q);
// The plain mean of KL(q_i || q_j), for one sigma. It is never below pairwiseBound().
Tensor meanDivergence(const Posterior& q);

} // namespace disenib
