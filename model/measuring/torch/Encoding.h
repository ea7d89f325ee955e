#pragma once

#include "model/networks/Networks.h"

// The codes of many stored inputs, a block at a time.
namespace disenib {

Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);
Tensor encodeAllU(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);

// The s of each u. It comes from the map of the class that D gives the noiseless t, so no label is used.
Tensor mapByPrediction(const Networks& networks, const Tensor& u, const Tensor& t);

} // namespace disenib
