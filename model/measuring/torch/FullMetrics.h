#pragma once

#include "model/run/Engine.h"

// The figures of a finished run.
namespace disenib {

// Engine::evaluate(). The full metrics differ from the live ones in the samples, in the audit, and by the swap test.
Metrics fullMetrics(const Run& run, const Dataset& data, const Progress& progress, const Interim& interim);

} // namespace disenib
