#pragma once

#include "model/run/Engine.h"

#include <cmath>

// Swaps whose right answer is known, so that their style can be checked as well as their class.
namespace disenib {

inline bool knowsSwaps(const Dataset& data) {
    return data.trueSwap || !data.writers.empty();
}

// What the swap of a held-out picture to the class `label` should look like: the true picture, or how the same person
// wrote that class. It is empty where there is none.
Array realCounterpart(const Dataset& data, const Array& picture, int label);

// docs/method.md defines these. NaN does not apply to the data.
struct SwapScores {
    double error = NAN;
    double rightPose = NAN;
    double writerMatch = NAN;
};

// `swaps` has each test sample, drawn as its class in `labels`.
SwapScores scoreSwaps(const Dataset& data, const Array& swaps, std::span<const int> labels);

// The writers' match of swaps that keep only the first `poseSize` dimensions of s.
double writerMatchOfPose(const Model& model, const Dataset& data, int poseSize);

} // namespace disenib
