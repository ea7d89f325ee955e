#pragma once

#include "model/methods/Recipe.h"

// The live audits of s: probes that learn the target from it, with its noise and without. Nothing trains against them.
namespace disenib {

void addProbes(Architecture& architecture, const Settings& settings, const DataInfo& data);

// An estimator for each probe that the run has.
std::vector<Estimator> probesOf(const Step& step);

} // namespace disenib
