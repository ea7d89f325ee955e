#pragma once

#include "model/run/Engine.h"

// A stored graph is input like any other. docs/run-format.md states the limits. Each check throws Error with the cause.
namespace disenib {

// That the networks are within the limits, and take and give what the run's settings and data say. It runs nothing.
// A run that cannot learn may lack what only training needs.
void checkNetworks(const Run& run, bool canLearn = true);

// That they give finite codes and drawings for some of the gallery's samples.
void checkResults(const Engine& engine, const Run& run);

} // namespace disenib
