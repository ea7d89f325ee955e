#pragma once

#include "model/audit/Detection.h"
#include "model/run/Engine.h"

// How well a model generalises, resists attacks and detects outliers.
namespace disenib {

// Of the noiseless model.
struct Fit {
    double accuracy = 0;
    double crossEntropy = 0; // nats
};

struct Generalisation {
    int trainCount = 0;
    Fit train;
    Fit test;
};

// `logits` is F32 [N, classes], and `labels` is I32 [N].
Fit fitOf(const Array& logits, const Array& labels);
Generalisation generalisationOf(const Model& model, const Run& run, const Dataset& data,
                                const Progress& progress = ignoreProgress, Protocol protocol = Protocol::Standard);

// Accuracy under both attacks. The authors' protocol counts only the images that were right before.
struct Robustness {
    double epsilon = 0;
    double fgsm = 0;
    double pgd = 0;

    // FGSM claims much more than PGD leaves, so the model hides its gradient and is not that robust.
    [[nodiscard]] bool masksGradients() const { return fgsm > pgd + 0.1; }
};

// `threads` share the images.
Robustness robustnessOf(const Model& model, const Samples& images, double epsilon, Protocol protocol, int threads = 1,
                        const Progress& progress = ignoreProgress);

// Scores both sets of images by ODIN's familiarity.
Detection detectOutliers(const Model& model, const Array& own, const Array& outliers, Protocol protocol,
                         const Progress& progress = ignoreProgress);

// Clipped Gaussian noise, F32 in [0, 1], the same every time.
Array noiseImages(const Shape& shape, Protocol protocol);

} // namespace disenib
