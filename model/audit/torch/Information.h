#pragma once

#include "model/kernels/Tensors.h"

// Estimates of mutual information, in nats. Logits are [N, classes], and labels I64 [N].
namespace disenib {

// q(t|x), a Gaussian for each input.
struct Posterior {
    Tensor mean;  // [N, t_size]
    Tensor sigma; // the same shape
    Tensor raw;   // the same shape: the mean before any bound

    // Reparameterised, from standard normal noise.
    [[nodiscard]] Tensor sample(const Tensor& noise) const { return at::addcmul(mean, sigma, noise); }
    [[nodiscard]] Tensor sample(const at::Generator& generator) const {
        return sample(at::randn(mean.sizes(), generator));
    }
};

// H(labels) minus the cross-entropy: a lower bound on what the logits' input tells of the labels.
double informationLowerBound(const Tensor& logits, const Tensor& labels);

// The authors' I(T;Y): H(labels) minus the entropy of the predictions. A confidently wrong model scores H(labels).
double confidenceInformation(const Tensor& logits, const Tensor& labels);

// Each is the mean of log q(t|x) - log mean_x' q(t|x'), over other x' (Poole et al., ICML 2019). Their expected values
// are bounds.
struct InformationInT {
    double lower;         // of I(X;T). x' is any of the N inputs, so it is at most ln N.
    double upper;         // of I(X;T). x' is any but x itself.
    double withinClasses; // a lower bound on I(X;T|C). x' is any input of x's class.
};

// `samples` are one draw of each row of `q`, and `classes` are I64 [N].
InformationInT informationInT(const Posterior& q, const Tensor& samples, const Tensor& classes,
                              const Progress& progress = ignoreProgress);

// The authors' I(X;T): ln N - H(x|t).
double authorsInformation(const Posterior& q, const Tensor& samples, const Progress& progress = ignoreProgress);

// The standard normal's quantile at each value's rank, with ties broken at random. It keeps all information.
Tensor normalScores(const Tensor& values, const at::Generator& generator);

// -ln(1 - r²) / 2, for the correlation r of their normal scores. The scores of `values` are exactly normal, so this is
// a lower bound on the information whatever their distribution.
double rankInformation(const Tensor& guesses, const Tensor& values);

} // namespace disenib
