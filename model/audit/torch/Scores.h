#pragma once

#include "model/kernels/Tensors.h"

// How well predictions agree with the truth. Logits are [N, classes], and labels I64 [N].
namespace disenib {

using Classifier = std::function<Tensor(const Tensor&)>; // inputs to logits

// The share of rows whose largest logit is at their label.
double accuracy(const Tensor& logits, const Tensor& labels);

// The mean over classes of the share that is named rightly, when the logits are corrected for the classes' sizes.
double balancedAccuracy(const Tensor& logits, const Tensor& labels);

// How often a row of the second class outscores one of the first. NaN unless there are just two.
double areaUnderRoc(const Tensor& logits, const Tensor& labels);

// A probe's `logits` [N, classes], improved by `clues` [N, classes, count]. Each half of the rows gets the weights that
// fit the other half, so no row's label informs its own result. `labels` is I64 [N].
Tensor withClues(const Tensor& logits, const Tensor& clues, const Tensor& labels);

// These take numbers, F32 [N]. Each is 0 where the true values do not vary.
double correlation(const Tensor& a, const Tensor& b);
double explainedVariance(const Tensor& guesses, const Tensor& values);

} // namespace disenib
