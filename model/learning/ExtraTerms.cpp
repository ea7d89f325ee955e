#include "model/learning/Attacks.h"
#include "model/learning/Objective.h"

// What settings can add to a method's objective. docs/method.md lists them as departures from the paper.
namespace disenib {
namespace {

// It reads t's dimensions as the classes' logits.
bool hasDirectTerm(const Step& step) {
    return step.settings.directWeight > 0 &&
           step.settings.tSize >= step.networks.parameters.at("decoder.0.bias").size(0);
}

// It is least when no class is favoured for inputs with scrambled pixels.
Tensor outlierLoss(const Step& step) {
    constexpr int count = 16;
    const Networks& net = step.networks;
    const Tensor scrambled = step.batch.x.slice(0, 0, count).index_select(1, step.batch.scrambling);
    const Tensor outliers = scrambled.cumsum(0).clamp_max(1); // row k overlays the first k
    return -(hasDirectTerm(step) ? net.rawT(outliers) : net.decode(net.encodeT(outliers).mean)).log_softmax(1).mean();
}

Tensor squaredWeights(const Networks& networks) {
    std::vector<Tensor> squares;
    for (const auto& [name, shape] : networks.architecture.networks.at("encoder_t").shapes()) {
        if (shape.size() > 1) {
            const Tensor weights = networks.parameters.at(name).flatten();
            squares.push_back(weights.dot(weights));
        }
    }
    return at::stack(squares).sum();
}

} // namespace

void addExtraTerms(const Step& step, Objective& objective) {
    const Settings& w = step.settings;
    const BatchCodes& z = step.codes;
    if (w.has(Needs::S)) {
        addStyleTerms(step, objective);
    }
    objective.addIf(true, {"weights", w.weightPenalty, {"encoder_t"}, [&] { return squaredWeights(step.networks); }});
    objective.addIf(hasDirectTerm(step), {"direct", w.directWeight, {"encoder_t"}, [&] {
                                              return step.networks.target->loss(z.q.raw, step.batch.y);
                                          }});
    objective.addIf(step.batch.scrambling.defined(), {"outliers",
                                                      w.outlierWeight * (hasDirectTerm(step) ? w.directWeight : 1),
                                                      {"encoder_t", "decoder"},
                                                      [&] { return outlierLoss(step); }});
}

Tensor predictionLoss(const Step& step) {
    const auto& [net, settings, batch, z] = step;
    const std::int64_t first = hasDirectTerm(step) && batch.attackStart.defined() ? batch.attackStart.size(0) : 0;
    return net.target->loss(net.decode(z.t).slice(0, first), batch.y.slice(0, first));
}

Tensor inputsForT(const Step& step) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    if (!batch.attackStart.defined()) {
        return batch.augmented;
    }
    const auto logits = [&](const Tensor& inputs) {
        return hasDirectTerm(step) ? net.rawT(inputs) : net.attackableLogits(inputs);
    };
    const std::int64_t half = batch.attackStart.size(0);
    return at::cat({trainingAttack(logits, batch.augmented.slice(0, 0, half), batch.y.slice(0, 0, half),
                                   step.settings.adversarialEpsilon, batch.attackStart),
                    batch.augmented.slice(0, half)});
}

} // namespace disenib
