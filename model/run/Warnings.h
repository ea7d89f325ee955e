#pragma once

#include "model/core/Reliability.h"
#include "model/run/Run.h"

// When a run's figures cannot be trusted.
namespace disenib {

// The live figures that mean something. The estimate of a critic that does not train is left out, and so is a small
// leak from too few samples.
Metrics supportedFigures(Metrics live, const Run& run);

// A sentence for each reason to distrust some of these metrics of `run`. It is empty when all is well.
std::vector<Text> warningsOf(const Metrics& metrics, const Run& run);

} // namespace disenib
