#include "model/learning/methods/Parts.h"

#include "model/learning/Attacks.h"
#include "model/learning/Gradients.h"

namespace disenib {
namespace {

// It reads the dimensions of t, before its bound, as the classes' logits. That goes on teaching where the bound is
// flat.
bool hasDirectTerm(const Networks& net) {
    return net.settings.tSimplex && net.settings.tSize >= net.classCount();
}

// What E_t trains on: augmented, and with adversarial training half of it attacked.
Tensor inputsForT(const Networks& net, const Batch& batch) {
    if (!batch.attackStart.defined()) {
        return batch.augmented;
    }
    const auto logits = [&](const Tensor& inputs) {
        return hasDirectTerm(net) ? net.rawT(inputs) : net.attackableLogits(inputs);
    };
    const std::int64_t half = batch.attackStart.size(0);
    return at::cat({trainingAttack(logits, batch.augmented.slice(0, 0, half), batch.y.slice(0, 0, half),
                                   net.settings.adversarialEpsilon, batch.attackStart),
                    batch.augmented.slice(0, half)});
}

// It is least when no class is favoured for inputs with scrambled pixels.
Tensor outlierLoss(const Networks& net, const Batch& batch) {
    constexpr int count = 16;
    const Tensor scrambled = batch.x.slice(0, 0, count).index_select(1, batch.scrambling);
    const Tensor outliers = scrambled.cumsum(0).clamp_max(1); // row k overlays the first k
    return -(hasDirectTerm(net) ? net.rawT(outliers) : net.decode(net.encodeT(outliers).mean)).log_softmax(1).mean();
}

Tensor squaredWeights(const Networks& net) {
    std::vector<Tensor> squares;
    for (const auto& [name, shape] : net.architecture->networks.at("encoder_t").shapes()) {
        if (shape.size() > 1) {
            const Tensor weights = net.parameters.at(name).flatten();
            squares.push_back(weights.dot(weights));
        }
    }
    return at::stack(squares).sum();
}

Tensor probeLoss(const Step& step, const char* probe, double sigma) {
    const auto& [net, schedule, batch, map, z] = step;
    return net.target->loss(net.apply(probe, {z.uMean.detach().add(batch.sNoise, sigma)}), batch.y);
}

} // namespace

Encoder encoderOfT(Step& step) {
    BatchCodes& z = step.codes;
    const auto encode = [&] {
        z.q =
            step.networks.encodeT(step.isLearning("encoder_t") ? inputsForT(step.networks, step.batch) : step.batch.x);
        z.t = z.q.sample(step.batch.tNoise);
    };
    return {"encoder_t", encode, {{"t", &z.t}, {"mean", &z.q.mean}, {"sigma", &z.q.sigma}, {"raw", &z.q.raw}}};
}

Encoder encoderOfU(Step& step) {
    BatchCodes& z = step.codes;
    const auto encode = [&] {
        // Once E_s is done, R goes on learning from the codes that are shown.
        const bool isLearning = step.isLearning("encoder_s");
        z.uMean = isLearning ? step.networks.apply("encoder_s", {step.batch.x}) : step.networks.encodeU(step.batch.x);
        if (step.map != nullptr && isLearning) {
            step.map->averageEncoder(step.batch.step, step.schedule);
        }
        z.u = z.uMean.add(step.batch.sNoise, step.networks.settings.trainingNoise());
    };
    return {"encoder_s", encode, {{"u", &z.u}, {"uMean", &z.uMean}}};
}

Tensor predictionLoss(const Step& step) {
    const auto& [net, schedule, batch, map, z] = step;
    const std::int64_t first = hasDirectTerm(net) && batch.attackStart.defined() ? batch.attackStart.size(0) : 0;
    return net.target->loss(net.decode(z.t).slice(0, first), batch.y.slice(0, first));
}

Tensor overflowOf(const Tensor& code) {
    return (code.abs() - 3).relu().square().mean();
}

Estimator estimatorOf(const Step& step, const std::vector<std::string>& networks,
                      const std::function<Tensor(int)>& loss) {
    return {networks, [&net = step.networks, name = networks.front(), loss](int round) {
                return gradientsOf({loss(round)}, weightsOf(net, name));
            }};
}

Objective withTermsForT(const Step& step, Objective objective) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    // clang-format off
    objective.terms.insert(objective.terms.end(), {
        {"direct", hasDirectTerm(net) ? 1.0 : 0, {"encoder_t"},
         [&] { return net.target->loss(step.codes.q.raw, batch.y); }},
        {"outliers", batch.scrambling.defined() ? net.settings.outlierWeight : 0, {"encoder_t", "decoder"},
         [&] { return outlierLoss(net, batch); }},
        {"weights", net.settings.weightPenalty, {"encoder_t"},
         [&] { return squaredWeights(net); }},
    });
    // clang-format on
    return objective;
}

std::vector<Estimator> probesOf(const Step& step) {
    std::vector<Estimator> probes;
    for (const auto& probe : {std::pair{"probe", step.networks.settings.sSigma}, {"noiseless_probe", 0}}) {
        if (step.networks.architecture->networks.contains(probe.first)) {
            probes.push_back(estimatorOf(step, {probe.first, "encoder_s"}, [&step, probe](int /*round*/) {
                return probeLoss(step, probe.first, probe.second);
            }));
        }
    }
    return probes;
}

} // namespace disenib
