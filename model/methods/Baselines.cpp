#include "model/measuring/torch/Estimators.h"
#include "model/methods/Parts.h"

namespace disenib {
namespace {

// An upper bound on I(X;T), or for the squared methods its square.
Tensor compressionPenalty(const Settings& settings, const Posterior& q) {
    const auto ofNib = settings.nibPenalty == meanDivergencePenalty ? meanDivergence : pairwiseBound;
    const Tensor bound = settings.method.ends_with("vib") ? variationalBound(q) : ofNib(q);
    return settings.method.starts_with("squared") ? bound.square() : bound;
}

// Minimises -I(T;Y) + beta I(X;T). The plain network has no beta.
Objective baselineObjective(Step& step) {
    const Settings& w = step.schedule.settings;
    // clang-format off
    return withTermsForT(step, {
        .encoders = {encoderOfT(step)},
        .terms = {
            {"prediction", w.predictionWeight, {"encoder_t", "decoder"},
             [&] { return predictionLoss(step); }},
            {"compression", w.has(Needs::Beta) ? w.beta : 0, {"encoder_t"},
             [&] { return compressionPenalty(w, step.codes.q); }},
        }});
    // clang-format on
}

} // namespace

// A baseline has the E_t and D of its preset's DisenIB.
Recipe baseline(const Settings& settings) {
    if (settings.asPublished) {
        return {publishedNetworksOfT, publishedDisenIb().firstWeights, baselineObjective};
    }
    return {quickNetworksOfT, freshParameters, baselineObjective};
}

} // namespace disenib
