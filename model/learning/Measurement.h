#pragma once

#include "model/core/Run.h"
#include "model/learning/Estimators.h"

namespace disenib {

// Applies `function` to `rows` a block at a time, which bounds the memory and lets the work be cancelled.
Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function,
                const Progress& progress = ignoreProgress);

// A stored state's weights as F32 tensors. They share memory with `state` where they can.
Parameters frozenParameters(const State& state);

// The live plots and the full evaluation differ only in the images and the probe that they pass.
Metrics measure(const Autoencoder& networks, const Critic& critic, const Classifier& probe, const Settings& settings,
                const ImageSet& heldOut, const Progress& progress = ignoreProgress);

Figures evaluate(const Run& run, const Dataset& data, const Progress& progress);

} // namespace disenib
