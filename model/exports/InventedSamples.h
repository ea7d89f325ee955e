#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/core/Random.h"
#include "model/run/Engine.h"

// Replaces the user's samples in a run with invented ones, so that it can be shared.
namespace disenib {

// The run with nothing in it that comes from one sample. R invents its gallery from random styles, and a baseline's is
// noise.
Run withInventedSamples(const Engine& engine, Run run);

// Each gives as many inputs of pure noise as the run's gallery has.
inline ExtensionPoint<Array(const Run&, Random&)> noiseMakers;

} // namespace disenib
