#include "model/learning/Estimators.h"
#include "model/learning/Objective.h"

namespace disenib {
namespace {

constexpr double publishedCriticNoise = 0.1;

// W on the batch's true pairs, and on pairs with another input's t.
PairLogits pairLogits(const Step& step, const Tensor& s, const Tensor& code, int round) {
    const auto& [net, settings, batch, z] = step;
    const Tensor t = net.partnerOfS(code, batch.y);
    Tensor other = t;
    if (settings.neighbourRadius > 0 &&
        !settings.criticReadsLabel) { // each code is replaced by the mean of those near it
        const Tensor means = z.q.mean.detach();
        const Tensor gaps =
            settings.asPublished ? at::cdist(means, means, 1) / settings.tSize : at::cdist(means, means);
        const Tensor isNear = gaps.le(settings.neighbourRadius).to(at::kFloat);
        other = isNear.mm(means) / isNear.sum(1, true).clamp_min(1) +
                (settings.asPublished ? publishedCriticNoise : settings.tSigma) * batch.otherTNoise;
    }
    return net.critic(s, t, batch.shuffles.empty() ? other : other.index_select(0, batch.shuffles[round]));
}

// With a memory, W learns from the codes of the last few batches, with fresh noise, and so keeps up with E_s. It then
// learns to pick each s's own t among 64 of the batch's.
Tensor criticLoss(const Step& step, int round) {
    const auto& [net, settings, batch, z] = step;
    if (!settings.hasCriticMemory()) {
        return pairLogits(step, z.s, z.t, round).logisticLoss();
    }
    const Tensor memory = net.parameters.at(criticMemoryName).detach(); // [batches, B, s_size + t_size]
    const Tensor t = net.partnerOfS(z.t, batch.y).detach();
    memory[batch.step % memory.size(0)].copy_(at::cat({z.sMean.detach(), t}, 1));
    const Tensor codes = memory.slice(0, 0, batch.step + 1).flatten(0, 1);
    const Tensor s =
        codes.slice(1, 0, settings.sSize).add(batch.memoryNoise[round - 1].slice(0, 0, codes.size(0)), settings.sSigma);
    return net.contrast(s, codes.slice(1, settings.sSize), t.slice(0, 0, 64));
}

// The same values, with only `share` of the gradient.
Tensor withGradientShare(const Tensor& values, double share) {
    return at::lerp(values.detach(), values, share);
}

// As published, W sees t with little noise, and a step's gradient goes to one encoder or the other.
PairLogits publishedLogits(const Step& step, int round) {
    const double share = step.settings.tGradientShare;
    const Tensor t = step.codes.q.mean + publishedCriticNoise * step.batch.tNoise;
    return pairLogits(step, withGradientShare(step.codes.s, 1 - share), withGradientShare(t, share), round);
}

// W learns by least squares, and the encoders lower its score of the true pairs alone.
void usePublishedCritic(const Step& step, Objective& objective) {
    std::ranges::find(objective.terms, std::string_view("dependence"), &Term::name)->loss = [&] {
        return publishedLogits(step, 0).joint.mean();
    };
    objective.estimators.front().loss = [&](int round) { return publishedLogits(step, round).squaredLoss(); };
    if (step.batch.step % 10 >= 3) {
        objective.estimators.erase(objective.estimators.begin());
    }
}

Tensor nibPenalty(const Step& step) {
    return (step.settings.nibPenalty == meanDivergencePenalty ? meanDivergence : pairwiseBound)(step.codes.q);
}

Tensor vibPenalty(const Step& step) {
    return variationalBound(step.codes.q);
}

// clang-format off

// Minimises -I(T;Y) - I(X;S,Y) + I(S;T).
Objective disenIb(const Step& step) {
    const Networks& net = step.networks;
    const Settings& w = step.settings;
    const Tensor& x = step.batch.x;
    const Tensor& y = step.batch.y;
    const Tensor& t = step.codes.t;
    const Tensor& s = step.codes.s;
    return {
        .terms = {
            {"prediction", w.predictionWeight, {"encoder_t", "decoder"}, // -I(T;Y), up to a constant
             [&] { return predictionLoss(step); }},
            {"reconstruction", w.reconstructionWeight, {"encoder_s", "reconstructor"}, // -I(X;S,Y), the same
             [&] { return net.input->loss(net.reconstruct(s, y), x); }},
            {"dependence", w.independenceWeight, {"encoder_t", "encoder_s", "critic"}, // I(S;T), as W estimates it
             [&] { return pairLogits(step, s, withGradientShare(t, w.tGradientShare), 0).dependence(); }},
        },
        .estimators = {
            {{"critic", "encoder_t", "encoder_s"},
             [&](int round) { return criticLoss(step, round); }},
            {{"probe", "encoder_s"}, // the live audit, which nothing trains against
             [&](int) { return net.target->loss(net.probe(s), y); }},
        }};
}

// Minimises -I(T;Y) + beta I(X;T), with an upper bound on I(X;T) raised to `power`.
auto lagrangian(Tensor (*bound)(const Step&), int power) {
    return [=](const Step& step) -> Objective {
        return {{
            {"prediction", step.settings.predictionWeight, {"encoder_t", "decoder"},
             [&] { return predictionLoss(step); }},
            {"compression", step.settings.beta, {"encoder_t"},
             [=, &step] { return bound(step).pow(power); }},
        }};
    };
}

// clang-format on

Objective predictionAlone(const Step& step) {
    return {{{"prediction", step.settings.predictionWeight, {"encoder_t", "decoder"}, [&] {
                  return predictionLoss(step);
              }}}};
}

} // namespace

Objective objectiveOf(const Step& step) {
    static const std::map<std::string, std::function<Objective(const Step&)>> objectives{
        {"disenib", disenIb},
        {"vib", lagrangian(vibPenalty, 1)},
        {"nib", lagrangian(nibPenalty, 1)},
        {"squared-vib", lagrangian(vibPenalty, 2)},
        {"squared-nib", lagrangian(nibPenalty, 2)},
        {"plain", predictionAlone},
    };
    Objective objective = objectives.at(step.settings.method)(step);
    if (step.settings.asPublished && step.settings.has(Needs::S)) {
        usePublishedCritic(step, objective);
    }
    addExtraTerms(step, objective);
    return objective;
}

void Step::encodeT() {
    codes.q = networks.encodeT(inputsForT(*this));
    codes.t = codes.q.sample(batch.tNoise);
}

void Step::encodeS() {
    codes.sMean = networks.encodeS(batch.x);
    codes.s = codes.sMean + settings.sSigma * batch.sNoise;
}

} // namespace disenib
