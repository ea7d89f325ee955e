#include "model/methods/Robustness.h"

#include "model/measuring/torch/Attacks.h"

// Adversarial training, and the further terms for t.
namespace disenib {
namespace {

// It reads t before its bound as the classes' logits, and so goes on teaching where the bound is flat.
Tensor directLoss(const Step& step) {
    return step.networks.target->loss(step.codes.q.raw, step.batch.y);
}

// It is least when no class is favoured for inputs with scrambled pixels.
Tensor outlierLoss(const Step& step) {
    constexpr int count = 16;
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    const Tensor scrambled = batch.x.slice(0, 0, count).index_select(1, batch.scrambling); // [count, features]
    const Tensor outliers = scrambled.cumsum(0).clamp_max(1);                              // row k overlays the first k
    const Posterior q = net.encodeT(outliers);
    const Tensor logits = net.settings.tSimplex ? q.raw : net.decode(q.mean); // in a corner, t gets no gradient from D
    return -logits.log_softmax(1).mean();
}

// Of E_t, without its biases.
Tensor squaredWeights(const Step& step) {
    const Networks& net = step.networks;
    std::vector<Tensor> squares;
    for (const auto& [name, shape] : net.architecture->networks.at(Net::encoderT).shapes()) {
        if (shape.size() > 1) {
            const Tensor weights = net.parameters.at(name).flatten();
            squares.push_back(weights.dot(weights));
        }
    }
    return at::stack(squares).sum();
}

} // namespace

Tensor trainingInputsOfT(const Step& step) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    if (!batch.attackStart.defined()) {
        return batch.augmented;
    }
    const std::int64_t half = batch.attackStart.size(0);
    const auto model = [&net](const Tensor& x) { return net.attackableLogits(x); };
    const Tensor attacked = trainingAttack(model, batch.augmented.slice(0, 0, half), batch.y.slice(0, 0, half),
                                           net.settings.adversarialEpsilon, batch.attackStart);
    return at::cat({attacked, batch.augmented.slice(0, half)});
}

void addTermsForT(Objective& objective, const StepInfo& step) {
    const Settings& settings = step.schedule.settings;
    const std::int64_t classCount = step.batch.classes.size(1);
    if (settings.tSimplex && settings.tSize >= classCount) {
        objective.terms.push_back({"direct", 1, {Net::encoderT}, directLoss});
    }
    if (step.batch.scrambling.defined()) {
        objective.terms.push_back({"outliers", settings.outlierWeight, {Net::encoderT, Net::decoder}, outlierLoss});
    }
    objective.terms.push_back({"weights", settings.weightPenalty, {Net::encoderT}, squaredWeights});
}

} // namespace disenib
