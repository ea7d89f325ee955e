#pragma once

#include "model/graph/Layers.h"
#include "model/methods/Recipe.h"

// What several methods are made of.
namespace disenib {

// E_t and D, as our presets train them, and as the authors' code does.
Architecture quickNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data);
Architecture publishedNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data);
// The live audits of s, with its noise and without.
void addProbes(Architecture& architecture, const Settings& settings, const DataInfo& data);

Encoder encoderOfT(Step& step);
Encoder encoderOfU(Step& step);

Tensor predictionLoss(const Step& step);
// Noise limits information only while a code stays small. This is the authors' penalty: mean max(|code| - reach, 0)².
inline constexpr double codeReach = 3;
Tensor overflowOf(const Tensor& code);

// An estimator that lowers `loss`.
Estimator estimatorOf(const Step& step, const std::vector<std::string>& networks,
                      const std::function<Tensor(int)>& loss);

// Adds what the settings ask for t under any method: the direct, outlier and weight terms.
Objective withTermsForT(const Step& step, Objective objective);
// The live audits of s. Nothing trains against them.
std::vector<Estimator> probesOf(const Step& step);

} // namespace disenib
