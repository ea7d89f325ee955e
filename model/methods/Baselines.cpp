#include "model/methods/Baselines.h"

#include "model/methods/Parts.h"
#include "model/methods/Robustness.h"

// VIB, NIB, their squared forms and the plain network. Each has the E_t and D of its preset's DisenIB, and no s.
namespace disenib {
namespace {

Tensor compressionBound(const Settings& settings, const Posterior& q) {
    if (settings.method.ends_with("vib")) {
        return variationalBound(q);
    }
    if (settings.nibPenalty == meanDivergencePenalty) {
        return meanDivergence(q);
    }
    return pairwiseBound(q);
}

Tensor compressionLoss(const Step& step) {
    const Settings& settings = step.schedule.settings;
    const Tensor bound = compressionBound(settings, step.codes.q);
    return settings.method.starts_with("squared") ? bound.square() : bound;
}

const bool hasBaselines = addRecipe(
    "baseline", {.networks = quickNetworksOfT, .firstWeights = freshParameters, .objective = baselineObjective});

} // namespace

Tensor variationalBound(const Posterior& q) {
    const Tensor divergences = 0.5 * (q.mean.square() + q.sigma.square() - 1) - q.sigma.log(); // [B, t_size]
    return divergences.sum(1).mean();
}

Tensor pairwiseBound(const Posterior& q) {
    const Tensor scaled = q.mean / q.sigma;                                                    // [B, t_size]
    const Tensor halfSquares = 0.5 * scaled.square().sum(1);                                   // [B]
    const Tensor divergences = halfSquares + halfSquares.unsqueeze(1) - scaled.mm(scaled.t()); // [B, B]
    return std::log(scaled.size(0)) - (-divergences).logsumexp(1).mean();
}

Tensor meanDivergence(const Posterior& q) {
    return (q.mean / q.sigma).var(0, /*unbiased=*/false).sum();
}

Objective baselineObjective(const StepInfo& step) {
    const Settings& settings = step.schedule.settings;
    const double beta = settings.has(Needs::Beta) ? settings.beta : 0; // the plain network has none
    Objective objective;
    objective.encoders = {{Net::encoderT, encodeT}};
    objective.terms = {
        {"prediction", settings.predictionWeight, {Net::encoderT, Net::decoder}, predictionLoss},
        {"compression", beta, {Net::encoderT}, compressionLoss},
    };
    addTermsForT(objective, step);
    return objective;
}

} // namespace disenib
