#pragma once

#include "model/methods/Recipe.h"
#include "model/run/Engine.h"

// The Trainer interface in LibTorch.
namespace disenib {

// It knows no method: it takes the networks from the run's architecture, and the loss from recipeOf().
// The calling thread owns the result.
std::unique_ptr<Trainer> makeTrainer(const Recipe& recipe, const Run& run, const Dataset& data, at::Device device);

} // namespace disenib
