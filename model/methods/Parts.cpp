#include "model/methods/Parts.h"

#include "model/measuring/torch/Attacks.h"
#include "model/training/torch/Gradients.h"

namespace disenib {
namespace {

// What E_t trains on: augmented, and with adversarial training half of it attacked.
Tensor inputsForT(const Networks& net, const Batch& batch) {
    if (!batch.attackStart.defined()) {
        return batch.augmented;
    }
    const auto logits = [&](const Tensor& inputs) { return net.attackableLogits(inputs); };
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
    const Posterior q = net.encodeT(outliers);
    const Tensor logits = net.settings.tSimplex ? q.raw : net.decode(q.mean); // in a corner, t gets no gradient from D
    return -logits.log_softmax(1).mean();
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
    const Networks& net = step.networks;
    return net.target->loss(net.apply(probe, {step.codes.uMean.detach().add(step.batch.sNoise, sigma)}), step.batch.y);
}

} // namespace

Architecture quickNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data) {
    Architecture architecture = networksOfT(settings, input, data, PixelRange::ZeroToOne);
    architecture.networks["decoder"].rate = 5; // D has few weights, and they have far to go
    if (settings.tSimplex && settings.tSigma > 0) {
        constexpr double height = 9; // the corners lie far apart beside the noise
        architecture.networks["encoder_t"].parts["bound"] = simplexGraph(settings.tSize, height);
    }
    return architecture;
}

void addProbes(Architecture& architecture, const Settings& settings, const DataInfo& data) {
    architecture.networks["probe"] = probeNetwork("probe", settings, data);
    if (settings.sSigma > 0) {
        architecture.networks["noiseless_probe"] = probeNetwork("noiseless_probe", settings, data);
    }
}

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
    return step.networks.target->loss(step.networks.decode(step.codes.t), step.batch.y);
}

Tensor overflowOf(const Tensor& code) {
    return (code.abs() - codeReach).relu().square().mean();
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
        // It reads t before its bound as the classes' logits, and so goes on teaching where the bound is flat.
        {"direct", net.settings.tSimplex && net.settings.tSize >= net.classCount() ? 1.0 : 0, {"encoder_t"},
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
