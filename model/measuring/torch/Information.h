#pragma once

#include "model/core/Engine.h"
#include "model/graph/torch/Networks.h"

#include <functional>

namespace disenib {

using Classifier = std::function<Tensor(const Tensor&)>; // inputs to logits

// The share of rows whose largest logit is at their label. Labels are I64 [N] throughout.
double accuracy(const Tensor& logits, const Tensor& labels);

// The mean over classes of the share that is named rightly, when the logits are corrected for the classes' sizes.
double balancedAccuracy(const Tensor& logits, const Tensor& labels);

// How often a row of the second class outscores one of the first. NaN unless there are just two.
double areaUnderRoc(const Tensor& logits, const Tensor& labels);

// H(labels) minus the cross-entropy: a lower bound, in nats, on what the logits' input tells of the labels.
double informationLowerBound(const Tensor& logits, const Tensor& labels);

// The authors' I(T;Y): H(labels) minus the entropy of the predictions. A confidently wrong model scores H(labels).
double confidenceInformation(const Tensor& logits, const Tensor& labels);

// I(X;T): the mean of log q(t|x) - log mean_x' q(t|x'). The authors take ln N - H(x|t) instead. Both are at most ln N.
double mixtureInformation(const Posterior& q, const Tensor& samples, Protocol protocol = Protocol::Standard,
                          const Progress& progress = ignoreProgress);

// The baselines' upper bounds on I(X;T). VIB's is the mean KL divergence to a standard normal, and NIB's
// -mean_i log mean_j exp(-KL(q_i || q_j)), for one sigma.
Tensor variationalBound(const Posterior& q);
Tensor pairwiseBound(const Posterior& q);

// The plain mean of KL(q_i || q_j), for one sigma. It is never below pairwiseBound().
Tensor meanDivergence(const Posterior& q);

// A probe that needs no training: a heavy-tailed Gaussian for each class of `codes` [N, size].
Classifier gaussianProbe(const Tensor& codes, const Tensor& labels, std::int64_t classCount);

// These take numbers, F32 [N]. Each is 0 where the true values do not vary.
double correlation(const Tensor& a, const Tensor& b);
double explainedVariance(const Tensor& guesses, const Tensor& values);

// The standard normal's quantile at each value's rank, with ties broken at random. It keeps all information.
Tensor normalScores(const Tensor& values, const at::Generator& generator);

// -ln(1 - r²) / 2, for the correlation r of their normal scores. The scores of `values` are exactly normal, so this is
// a lower bound on the information whatever their distribution.
double rankInformation(const Tensor& guesses, const Tensor& values);

} // namespace disenib
