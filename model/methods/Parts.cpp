#include "model/methods/Parts.h"

#include "model/methods/Robustness.h"
#include "model/training/torch/Gradients.h"

// The two encoders, and the losses of D and R.
namespace disenib {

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
    const char* shown = step.architecture.shownEncoderOfS();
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

Estimator estimatorOf(const std::vector<std::string>& networks,
                      const std::function<Tensor(const Step&, int round)>& loss) {
    const auto gradients = [trained = networks.front(), loss](const Step& step, int round) {
        return gradientsOf({loss(step, round)}, weightsOf(step.networks, trained));
    };
    return {networks, gradients};
}

} // namespace disenib
