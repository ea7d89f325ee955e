#pragma once

#include "model/core/Metrics.h"

namespace disenib {

// Whether `accuracy` is within a twentieth of the way from guessing to perfect, or within sampling error of guessing.
bool isNearChance(double accuracy, const Metrics& metrics);

// With one very common class, a model that knows much may still be right no more often than guessing. So this also asks
// for its information, and for its AUC.
bool predictsNothing(const Metrics& metrics);

// Whether full metrics lack a figure that they should have.
bool isIncomplete(const Metrics& metrics);

// A sentence for each reason to distrust some of the full metrics. It is empty when all is well.
std::vector<Text> warningsOf(const Metrics& metrics);

} // namespace disenib
