#include "model/methods/LiveProbes.h"

#include "model/methods/Parts.h"

// The networks and the loss of the live probes.
namespace disenib {
namespace {

// It reads u with so much noise on it.
Estimator probeEstimator(const char* probe, double sigma) {
    const auto loss = [probe, sigma](const Step& step, int /*round*/) {
        const Tensor s = step.codes.uMean.detach().add(step.batch.sNoise, sigma); // [B, s_size]
        return step.networks.target->loss(step.networks.apply(probe, {s}), step.batch.y);
    };
    return estimatorOf({probe, Net::encoderS}, loss);
}

} // namespace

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

} // namespace disenib
