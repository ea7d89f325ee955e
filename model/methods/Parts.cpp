#include "model/methods/Parts.h"

#include "model/networks/Attacks.h"

// The two encoders, the losses of D and R, and what makes t resist attacks and outliers.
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
    if (!batch.scrambling.defined()) {
        return {};
    }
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

// What E_t trains on, [B, features]: the augmented batch. With adversarial training, its first half is attacked.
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

BatchCodes encodeT(const Step& step) {
    const Networks& net = step.networks;
    const Tensor x = step.isLearning(Net::encoderT) ? trainingInputsOfT(step) : step.batch.x; // [B, features]
    const Posterior q = net.encodeT(x);
    const Tensor t = q.sample(step.batch.tNoise); // [B, t_size]
    const at::NoGradGuard frozen;
    return {.q = q, .t = t, .read = net.decode(q.mean).argmax(1)};
}

BatchCodes encodeU(const Step& step) {
    const Networks& net = step.networks;
    const bool isLearning = step.isLearning(Net::encoderS);
    const char* shown = net.architecture->shownEncoderOfS();
    const Tensor x = net.inputsOfS(step.batch.x);
    // Once E_s is done, R goes on learning from the codes that are shown.
    const Tensor mean = net.apply(isLearning ? Net::encoderS : shown, {x}); // [B, s_size]
    const Tensor u = mean.add(step.batch.sNoise, net.settings.trainingNoise());
    if (!isLearning || step.map == nullptr) {
        return {.uMean = mean, .u = u, .shownU = mean.detach()};
    }
    const at::NoGradGuard frozen;
    step.map->averageEncoder(step.batch.step, step.schedule);
    return {.uMean = mean, .u = u, .shownU = net.apply(shown, {x})};
}

Tensor predictionLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor outputs = net.decode(step.codes.t); // [B, classes], or [B, 1] for a number
    return net.target->loss(outputs, step.batch.y);
}

Tensor reconstructionLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor drawn = net.paint(step.codes.u, step.batch.y); // [B, features]
    return net.input->loss(drawn, step.batch.x);
}

Tensor overflowOf(const Tensor& code) {
    return (code.abs() - codeReach).relu().square().mean();
}

Term predictionTerm(const Run& run, const Settings& settings, Tensor (*loss)(const Step&)) {
    const bool hasCornerForEachClass = settings.tSimplex && settings.tSize >= run.data.classCount();
    return {Term::Kind::Prediction,
            "− I(T;Y)",
            settings.predictionWeight > 0,
            {{"prediction", settings.predictionWeight, {Net::encoderT, Net::decoder}, loss},
             {"direct", hasCornerForEachClass ? 1.0 : 0.0, {Net::encoderT}, directLoss},
             {"outliers", settings.outlierWeight, {Net::encoderT, Net::decoder}, outlierLoss}}};
}

Term safeguards(const Settings& settings, std::vector<Loss> losses) {
    losses.push_back({"weights", settings.weightPenalty, {Net::encoderT}, squaredWeights});
    return {Term::Kind::Safeguards, "", true, losses};
}

Estimator estimatorOf(const std::vector<std::string>& networks,
                      const std::function<Tensor(const Step&, int round)>& loss) {
    const auto gradients = [trained = networks.front(), loss](const Step& step, int round) {
        return gradientsOf({loss(step, round)}, step.networks.weightsOf(trained));
    };
    return {networks, gradients};
}

} // namespace disenib
