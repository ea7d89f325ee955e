#pragma once

#include "model/learning/Estimators.h"

namespace disenib {

// The audit's probe, which learns `labels` from `means` [N, size] plus fresh noise. It trains until a validation split
// stops improving, and is the best that it was there. `improved` gets each better one on the way.
Classifier trainAudit(const Tensor& means, double sigma, const Tensor& labels, int classCount,
                      const Progress& progress = ignoreProgress,
                      const std::function<void(const Classifier&)>& improved = {});

} // namespace disenib
