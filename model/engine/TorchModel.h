#pragma once

#include "model/run/Engine.h"

// The Model interface in LibTorch.
namespace disenib {

// It keeps the state's weights, and not its optimiser.
std::unique_ptr<Model> makeModel(const Run& run, const State& state);

} // namespace disenib
