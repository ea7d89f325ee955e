#pragma once

#include "model/core/Progress.h"
#include "model/learning/Networks.h"

#include <functional>

namespace disenib {

using Classifier = std::function<Tensor(const Tensor&)>; // inputs to logits

// The share of rows whose largest logit is at their label. Labels are I64 [N] throughout.
double accuracy(const Tensor& logits, const Tensor& labels);

// H(labels) minus the cross-entropy: a lower bound, in nats, on what the logits' input tells of the labels.
double informationLowerBound(const Tensor& logits, const Tensor& labels);

// I(X;T) for t = mean(x) + sigma noise: the mean of log q(t|x) - log mean_x' q(t|x'). At most ln N.
double mixtureInformation(const Tensor& means, const Tensor& samples, double sigma,
                          const Progress& progress = ignoreProgress);

// Trains `parameters` with Adam, its rate falling from 3e-3 to 0 over 1,500 steps of `batchLoss`.
void fit(const Parameters& parameters, const std::function<Tensor(int step)>& batchLoss, const Progress& progress);

// The audit's fixed probe. It learns `labels` from `means` [N, size] plus fresh noise, standardised.
Classifier trainProbe(const Tensor& means, double sigma, const Tensor& labels, int classCount,
                      const Progress& progress = ignoreProgress);

struct CodesAndFactors {
    Tensor means;   // [N, size]
    Tensor factors; // [N, factors]
};

// R squared on `test` for each factor, of the same probe trained by squared error. 0 for one that does not vary.
Tensor recoveredVariance(const CodesAndFactors& train, const CodesAndFactors& test, double sigma,
                         const Progress& progress = ignoreProgress);

} // namespace disenib
