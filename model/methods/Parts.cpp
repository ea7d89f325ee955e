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
Tensor outlierLoss(const Step& step) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    constexpr int count = 16;
    const Tensor scrambled = batch.x.slice(0, 0, count).index_select(1, batch.scrambling);
    const Tensor outliers = scrambled.cumsum(0).clamp_max(1); // row k overlays the first k
    const Posterior q = net.encodeT(outliers);
    const Tensor logits = net.settings.tSimplex ? q.raw : net.decode(q.mean); // in a corner, t gets no gradient from D
    return -logits.log_softmax(1).mean();
}

// It reads t before its bound as the classes' logits, and so goes on teaching where the bound is flat.
Tensor directLoss(const Step& step) {
    return step.networks.target->loss(step.codes.q.raw, step.batch.y);
}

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

// A probe that learns the target from u, with so much noise on it.
Estimator probeEstimator(const char* probe, double sigma) {
    return estimatorOf({probe, Net::encoderS}, [probe, sigma](const Step& step, int /*round*/) {
        const Tensor s = step.codes.uMean.detach().add(step.batch.sNoise, sigma);
        return step.networks.target->loss(step.networks.apply(probe, {s}), step.batch.y);
    });
}

} // namespace

Architecture quickNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data) {
    Architecture architecture = networksOfT(settings, input, data, PixelRange::ZeroToOne);
    architecture.networks[Net::decoder].rate = 5; // D has few weights, and they have far to go
    if (settings.tSimplex && settings.tSigma > 0) {
        constexpr double height = 9; // the corners lie far apart beside the noise
        architecture.networks[Net::encoderT].parts["bound"] = simplexGraph(settings.tSize, height);
    }
    return architecture;
}

void addProbes(Architecture& architecture, const Settings& settings, const DataInfo& data) {
    architecture.networks[Net::probe] = probeNetwork(Net::probe, settings, data);
    if (settings.sSigma > 0) {
        architecture.networks[Net::noiselessProbe] = probeNetwork(Net::noiselessProbe, settings, data);
    }
}

std::vector<Estimator> probesOf(const StepInfo& step) {
    std::vector<Estimator> probes;
    if (step.architecture.has(Net::probe)) {
        probes.push_back(probeEstimator(Net::probe, step.schedule.settings.sSigma));
    }
    if (step.architecture.has(Net::noiselessProbe)) {
        probes.push_back(probeEstimator(Net::noiselessProbe, 0));
    }
    return probes;
}

BatchCodes encodeT(const Step& step) {
    const Tensor x = step.isLearning(Net::encoderT) ? inputsForT(step.networks, step.batch) : step.batch.x;
    const Posterior q = step.networks.encodeT(x);
    return {.q = q, .t = q.sample(step.batch.tNoise)};
}

BatchCodes encodeU(const Step& step) {
    const Networks& net = step.networks;
    // Once E_s is done, R goes on learning from the codes that are shown.
    const bool isLearning = step.isLearning(Net::encoderS);
    const Tensor mean = isLearning ? net.apply(Net::encoderS, {step.batch.x}) : net.encodeU(step.batch.x);
    if (step.map != nullptr && isLearning) {
        step.map->averageEncoder(step.batch.step, step.schedule);
    }
    return {.uMean = mean, .u = mean.add(step.batch.sNoise, net.settings.trainingNoise())};
}

Tensor predictionLoss(const Step& step) {
    const Networks& net = step.networks;
    return net.target->loss(net.decode(step.codes.t), step.batch.y);
}

Tensor reconstructionLoss(const Step& step) {
    const Networks& net = step.networks;
    return net.input->loss(net.paint(step.codes.u, step.batch.y), step.batch.x);
}

Tensor overflowOf(const Tensor& code) {
    return (code.abs() - codeReach).relu().square().mean();
}

Estimator estimatorOf(const std::vector<std::string>& networks,
                      const std::function<Tensor(const Step&, int round)>& loss) {
    return {networks, [name = networks.front(), loss](const Step& step, int round) {
                return gradientsOf({loss(step, round)}, weightsOf(step.networks, name));
            }};
}

void addTermsForT(Objective& objective, const StepInfo& step) {
    const Settings& settings = step.schedule.settings;
    if (settings.tSimplex && settings.tSize >= step.batch.classes.size(1)) {
        objective.terms.push_back({"direct", 1, {Net::encoderT}, directLoss});
    }
    if (step.batch.scrambling.defined()) {
        objective.terms.push_back({"outliers", settings.outlierWeight, {Net::encoderT, Net::decoder}, outlierLoss});
    }
    objective.terms.push_back({"weights", settings.weightPenalty, {Net::encoderT}, squaredWeights});
}

} // namespace disenib
