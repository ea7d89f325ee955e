#pragma once

#include "model/learning/Objective.h"

// What several methods are made of.
namespace disenib {

Encoder encoderOfT(Step& step);
Encoder encoderOfU(Step& step);

// D's loss. With a direct term it leaves out the attacked inputs, so that D's confidence suits real ones.
Tensor predictionLoss(const Step& step);
// Noise limits information only while the code is bounded. This is the mean of max(|code| - 3, 0)².
Tensor overflowOf(const Tensor& code);

// An estimator that lowers `loss`.
Estimator estimatorOf(const Step& step, const std::vector<std::string>& networks,
                      const std::function<Tensor(int)>& loss);

// Adds what the settings ask for t under any method: the direct, outlier and weight terms.
Objective withTermsForT(const Step& step, Objective objective);
// The live audits of s. Nothing trains against them.
std::vector<Estimator> probesOf(const Step& step);

} // namespace disenib
