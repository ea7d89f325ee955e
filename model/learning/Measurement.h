#pragma once

#include "model/core/Crew.h"
#include "model/learning/Estimators.h"

namespace disenib {

// Applies `function` to `rows` a block at a time, which bounds the memory and lets the work be cancelled.
Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function,
                const Progress& progress = ignoreProgress);

// A stored state's weights as F32 tensors. They share memory with `state` where they can.
Parameters frozenParameters(const State& state);

// q(t|x) for U8 or F32 `pixels`, a block at a time.
Posterior encodeAll(const Predictor& predictor, const Tensor& pixels, const Progress& progress = ignoreProgress);

Information informationOf(const Predictor& predictor, const Settings& settings, const ImageSet& heldOut,
                          Protocol protocol, const Progress& progress);

// The live plots. `crew` shares the work.
Metrics measureLive(const Architecture& architecture, const Settings& settings, const Parameters& parameters,
                    const ImageSet& heldOut, Crew& crew);

// The full figures differ from the live ones in the images, in the probe, and by the swap test.
Figures evaluate(const Run& run, const Dataset& data, const Progress& progress);

} // namespace disenib
