#pragma once

#include "model/run/Engine.h"

// Replaces the user's samples in a run with invented ones, so that it can be shared.
namespace disenib {

// The run with nothing in it that comes from one sample. R invents its gallery from random styles, and a baseline's is
// noise.
Run withInventedSamples(const Engine& engine, Run run);

} // namespace disenib
