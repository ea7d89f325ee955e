#pragma once

#include "model/core/Samples.h"

// Ways of writing a digit that MNIST lacks.
namespace disenib {

// MNIST has almost no 1 with an upstroke and few crossed 7s. This draws those strokes on about `count` images, and at
// most a sixth, of each of the classes named "1" and "7", the same ones every time. Other data than digits stays as it
// is.
Samples withDigitVariants(Samples samples, const DataInfo& data, int count);

} // namespace disenib
