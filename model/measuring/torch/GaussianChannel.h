#pragma once

#include "model/run/Engine.h"

// The program's estimators, on a channel whose information is known.
namespace disenib {

// t = a x + noise, where x and the noise are standard normal in 10 dimensions. So I(X;T) = 10 ln(1 + a²) / 2.
Channel gaussianChannel(double nats, const Progress& progress);

} // namespace disenib
