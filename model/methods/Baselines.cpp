#include "model/methods/Baselines.h"

#include "model/methods/Parts.h"

// VIB, NIB, their squared forms and the plain network. Each has the E_t and D of its preset's DisenIB, and no s.
namespace disenib {
namespace {

Tensor compressionBound(const Step& step) {
    const Settings& settings = step.schedule.settings;
    if (findMethod(settings.method).ownNoise == Noise::PerImage) {
        return variationalBound(step.codes.q);
    }
    if (settings.nibPenalty == meanDivergencePenalty) {
        return meanDivergence(step.codes.q);
    }
    return pairwiseBound(step.codes.q);
}

Tensor squaredCompressionBound(const Step& step) {
    return compressionBound(step).square();
}

const bool hasBaselines = addRecipe("baseline", {.networks = quickNetworksOfT,
                                                 .firstWeights = freshParameters,
                                                 .encoders = {{Net::encoderT, encodeT}},
                                                 .objective = baselineObjective});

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

Objective baselineObjective(const Run& run, const Schedule& schedule) {
    const Settings& settings = schedule.settings;
    Objective objective{{predictionTerm(run, settings)}};
    if (settings.has(Needs::Beta)) { // the plain network has none
        const bool isSquared = findMethod(settings.method).squaresBound;
        const Loss bound{
            "compression", settings.beta, {Net::encoderT}, isSquared ? squaredCompressionBound : compressionBound};
        objective.terms.push_back(
            {Term::Kind::Compression, isSquared ? "+ β·I(X;T)²" : "+ β·I(X;T)", settings.beta > 0, {bound}});
    }
    objective.terms.push_back(safeguards(settings));
    return objective;
}

} // namespace disenib
