#pragma once

#include "model/core/Samples.h"

// What follows from the targets of some samples alone.
namespace disenib {

// H(Y) in nats, and the accuracy of always naming the commonest class. NaN for a number.
double labelEntropy(const Samples& samples);
double chanceAccuracy(const Samples& samples);

// For each sample a class other than its own, or another sample's number, as y() has them. They never change.
Array otherTargets(const Samples& samples, int classCount);

} // namespace disenib
