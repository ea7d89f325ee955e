#pragma once

#include "model/exact/World.h"
#include "model/system/Progress.h"

// The ordinary bottleneck on tables, by the Blahut-Arimoto iteration (Tishby, Pereira and Bialek, 1999).
namespace disenib {

// From one q(t|x) to the next, whose -I(T;Y) + beta I(X;T) is no higher.
Probabilities bottleneckStep(const World& world, double beta, const Probabilities& t);

// The q(t|x) that the iteration reaches from a t that is the picture itself. It has only the states that it needs.
Probabilities shrunkFromPictures(const World& world, double beta);

// The best code that is found at each of 50 values of beta, which rise from 0 to 1. Each point is that of a real code.
std::vector<CurvePoint> bottleneckCurve(const World& world, const Progress& progress = ignoreProgress);

} // namespace disenib
