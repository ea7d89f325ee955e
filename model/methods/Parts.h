#pragma once

#include "model/graph/Layers.h"
#include "model/methods/Recipe.h"

// What several methods are made of.
namespace disenib {

// E_t and D, as our presets train them.
Architecture quickNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data);

// The live audits of s, with its noise and without. Nothing trains against them.
void addProbes(Architecture& architecture, const Settings& settings, const DataInfo& data);
std::vector<Estimator> probesOf(const StepInfo& step);

// For the encoders E_t and E_s.
BatchCodes encodeT(const Step& step);
BatchCodes encodeU(const Step& step);

// These stand for -I(T;Y) and -I(X;S,Y).
Tensor predictionLoss(const Step& step);
Tensor reconstructionLoss(const Step& step);

// Noise limits information only while a code stays small. This is the authors' penalty: mean max(|code| - reach, 0)².
inline constexpr double codeReach = 3;
Tensor overflowOf(const Tensor& code);

// An estimator that lowers `loss`.
Estimator estimatorOf(const std::vector<std::string>& networks,
                      const std::function<Tensor(const Step&, int round)>& loss);

// Adds what the settings ask for t under any method: the direct, outlier and weight terms.
void addTermsForT(Objective& objective, const StepInfo& step);

// -I(T;Y) + β I(X;T). Baselines.cpp has it, and the authors' baselines share it.
Objective baselineObjective(const StepInfo& step);

} // namespace disenib
