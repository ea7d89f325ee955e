#include "model/measuring/torch/Information.h"
#include "model/methods/Parts.h"

// VIB, NIB, their squared forms and the plain network. Each has the E_t and D of its preset's DisenIB, and no s.
namespace disenib {
namespace {

// An upper bound on I(X;T), or for the squared methods its square.
Tensor compressionPenalty(const Step& step) {
    const Settings& settings = step.schedule.settings;
    Tensor bound;
    if (settings.method.ends_with("vib")) {
        bound = variationalBound(step.codes.q);
    } else if (settings.nibPenalty == meanDivergencePenalty) {
        bound = meanDivergence(step.codes.q);
    } else {
        bound = pairwiseBound(step.codes.q);
    }
    return settings.method.starts_with("squared") ? bound.square() : bound;
}

const bool hasBaselines = addRecipe("baseline", {quickNetworksOfT, freshParameters, baselineObjective});

} // namespace

Objective baselineObjective(const StepInfo& step) {
    const Settings& settings = step.schedule.settings;
    const double beta = settings.has(Needs::Beta) ? settings.beta : 0; // the plain network has none
    Objective objective;
    objective.encoders = {{Net::encoderT, encodeT}};
    objective.terms = {
        {"prediction", settings.predictionWeight, {Net::encoderT, Net::decoder}, predictionLoss},
        {"compression", beta, {Net::encoderT}, compressionPenalty},
    };
    addTermsForT(objective, step);
    return objective;
}

} // namespace disenib
