#pragma once

#include "model/networks/Networks.h"

// Encodes many samples, and encodes drawings again.
namespace disenib {

Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);
Tensor encodeAllU(const Networks& networks, const Array& inputs, const Progress& progress = ignoreProgress);

// The s of each u. It comes from the map of the class that D gives the noiseless t, so no label is used.
Tensor mapByPrediction(const Networks& networks, const Tensor& u, const Tensor& t);

// R draws s as each class, and the drawing is encoded again. It comes back nearest for the class that s came from, so
// whoever has the model can read more of the class from s than a probe learns from codes alone.
// `s` is [N, size]. Returns [N, classes, 2]: the log of the squared move, and how much s grew. With very many classes
// there are no clues.
Tensor roundTripClues(const Networks& networks, const Tensor& s, const Progress& progress = ignoreProgress);

} // namespace disenib
