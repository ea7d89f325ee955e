#pragma once

#include "model/audit/torch/Scores.h"
#include "model/run/Engine.h"

// Small changes of images that mislead a classifier.
namespace disenib {

// Images are F32 [N, pixels] in [0, 1] and labels I64 [N]. An attack moves no pixel by more than `epsilon`.

// One step along the sign of the gradient of the margin: the best wrong logit minus the true one.
// The authors only lower the true logit.
Tensor fgsm(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon,
            Protocol protocol = Protocol::Standard);

// 40 such steps of epsilon / 10, and then 15 of epsilon / 4 towards each of up to nine wrong classes. For each image it
// gives the first point that is misclassified, of x itself, the FGSM point and the iterates, or else the last iterate.
Tensor pgd(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon,
           Protocol protocol = Protocol::Standard, const Progress& progress = ignoreProgress);

// For adversarial training: one step up the cross-entropy, from the random point x + 2 epsilon `start`, with `start`
// in [-1, 1]. With less noise, or a result kept near x, a model learns to hide its gradient instead.
Tensor trainingAttack(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, const Tensor& start);

// ODIN: the largest probability at temperature 1000, after a small step that raises it. F64 [N].
Tensor odinScores(const Classifier& model, const Tensor& x);

} // namespace disenib
