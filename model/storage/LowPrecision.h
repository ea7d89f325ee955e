#pragma once

#include "model/core/Array.h"

// Weights in fewer bits, for compact copies and the web page.
namespace disenib {

// The weights in half precision, and a matrix of more than `mostHalves` values as bytes. The class map's stay as they
// are, because it stretches small errors.
Arrays inLowPrecision(const Arrays& weights, std::size_t mostHalves = SIZE_MAX);

// Turns every such array back into F32, and leaves the others as they are.
Arrays inFullPrecision(const Arrays& arrays);

} // namespace disenib
