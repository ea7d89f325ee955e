#pragma once

#include "model/graph/Layers.h"
#include "model/methods/Recipe.h"

// The forward pass and the paper's terms, which several methods share. B is the size of a batch.
namespace disenib {

// E_t and D, as our presets train them.
Architecture quickNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data);

// t = E_t(x) + noise, and u = E_s(x) + noise.
BatchCodes encodeT(const Step& step);
BatchCodes encodeU(const Step& step);

// -I(T;Y), by how badly D(t) predicts y.
Tensor predictionLoss(const Step& step);
// -I(X;S,Y), by how badly R(u, y) draws x.
Tensor reconstructionLoss(const Step& step);

// Noise limits information only while a code stays small. This is the authors' penalty: mean max(|code| - reach, 0)².
inline constexpr double codeReach = 3;
Tensor overflowOf(const Tensor& code);

// The term -I(T;Y) of every method: `loss`, and what the settings add to it.
Term predictionTerm(const Run& run, const Settings& settings, Tensor (*loss)(const Step&) = predictionLoss);
// These `losses`, and the penalty on E_t's weights.
Term safeguards(const Settings& settings, std::vector<Loss> losses = {});

// An estimator that trains the first of `networks` to lower `loss`.
Estimator estimatorOf(const std::vector<std::string>& networks,
                      const std::function<Tensor(const Step&, int round)>& loss);

} // namespace disenib
