#pragma once

#include "model/networks/Networks.h"

// Clues to the class of an s that the model's own networks give.
namespace disenib {

// R draws s as each class, and the drawing is encoded again. It comes back nearest for the class that s came from, so
// whoever has the model can read more of the class from s than a probe learns from codes alone.
// `s` is [N, size]. Returns [N, classes, 2]: the log of the squared move, and how much s grew. With very many classes
// there are no clues.
Tensor roundTripClues(const Networks& networks, const Tensor& s, const Progress& progress = ignoreProgress);

} // namespace disenib
