#include "model/methods/LiveProbes.h"

#include "model/methods/Parts.h"

// The networks and the training of the live probes.
namespace disenib {
namespace {

// Without a class map, a probe learns from each batch, with so much noise on s.
Estimator batchProbe(const char* probe, double sigma) {
    const auto loss = [probe, sigma](const Step& step, int /*round*/) {
        const Tensor s = step.codes.shownU.add(step.batch.sNoise, sigma); // [B, s_size]
        return step.networks.target->loss(step.networks.apply(probe, {s}), step.batch.y);
    };
    return estimatorOf({probe}, loss);
}

// The share of the schedule for which E_s has been done.
double stillShareOf(const Step& step) {
    return std::max(step.schedule.done - step.run.architecture->networks.at(Net::encoderS).lastShare, 0.0);
}

// The probe's cross-entropy on some of the codes that it remembers, as the map now turns them into s.
Tensor rememberedLoss(const Step& step, const Tensor& memory, const char* probe, double sigma, int round) {
    constexpr int rowCount = 512;
    constexpr std::int64_t recentBatches = 32; // older codes are out of date, unless E_s has held still since
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    const std::int64_t size = net.settings.sSize;
    const std::int64_t usable = recentBatches + std::lround(stillShareOf(step) * net.settings.steps);
    const std::int64_t batchCount = std::min({usable, memory.size(0), batch.step + std::int64_t{1}});

    const at::Generator generator = generatorFrom({batch.seed, Stream::Probe, std::int64_t{batch.step} << 8U | round});
    const Tensor backwards = at::randint(batchCount * memory.size(1), {rowCount}, generator, at::kLong);
    const std::int64_t newest = (batch.step + 1) * memory.size(1) - 1;
    const Tensor places = (newest - backwards).remainder(memory.size(0) * memory.size(1));
    const Tensor rows = memory.flatten(0, 1).index_select(0, sendTo(memory.device(), places)); // [N, s_size + 2]
    const Tensor s = net.mapToS(rows.slice(1, 0, size), rows.select(1, size));
    const Tensor noise = sendTo(s.device(), at::randn(s.sizes(), generator));
    return net.target->loss(net.apply(probe, {s.add(noise, sigma)}), rows.select(1, size + 1));
}

// Beside a class map there is usually little to find, so a probe learns once in a few steps. Where it does find the
// class in codes that hold still, it goes on for more rounds, and so comes near to the audit.
Estimator rememberingProbe(const char* probe, double sigma) {
    constexpr double clearLeak = 0.03;       // as a share of the most that there can be
    constexpr double leastStillShare = 0.12; // before that, it would learn the few settled codes by heart
    const auto goesOn = std::make_shared<bool>(false);
    const auto gradients = [=](const Step& step, int round) -> Parameters {
        const Batch& batch = step.batch;
        const Tensor memory = step.networks.parameters.at(probe + std::string(memorySuffix)).detach();
        if (round == 1) { // each row is u, the class that t reads, and the label
            const Tensor classes = at::stack({step.codes.read, batch.y}, 1).to(at::kFloat);
            memory[batch.step % memory.size(0)].copy_(at::cat({step.codes.shownU, classes}, 1));
            const int stepsToAnUpdate = wayOf(step.schedule.settings) == Way::Bounds ? 8 : 2;
            *goesOn = batch.step % stepsToAnUpdate == 0;
        }
        if (!*goesOn) {
            return {};
        }
        const Tensor loss = rememberedLoss(step, memory, probe, sigma, round);
        *goesOn = stillShareOf(step) > leastStillShare &&
                  loss.item<double>() < (1 - clearLeak) * std::log(step.networks.classCount());
        return gradientsOf({loss}, step.networks.weightsOf(probe));
    };
    return {{probe, Net::map}, gradients};
}

// Three narrow SiLU layers find a well-hidden leak much sooner than two wide ReLU layers do.
Network rememberingProbeNetwork(const std::string& name, const Settings& settings, const DataInfo& data) {
    using namespace graph;
    constexpr int width = 64;
    constexpr double inputScale = 0.4; // a probe that starts smooth learns less by heart
    constexpr int rememberedRows = 32'768;
    Network probe{.role = Network::Role::Estimator, .rate = 0.02, .updatesInAStep = 20};
    Value x = probe.parts["layers"].input("x", {settings.sSize});
    x = affine(x, inputScale);
    for (const char* layer : {".0", ".2", ".4"}) {
        x = dense(x, name + layer, width);
        x = x * apply(Operation::Sigmoid, x);
    }
    dense(x, name + ".6", data.targetSize());
    const int batchCount = std::min(rememberedRows / settings.batchSize, settings.steps);
    probe.extraWeights[name + memorySuffix] = {batchCount, settings.batchSize, settings.sSize + 2};
    return probe;
}

} // namespace

void addProbes(Architecture& architecture, const Settings& settings, const DataInfo& data) {
    const auto networkOf = architecture.hasMap() ? rememberingProbeNetwork : probeNetwork;
    architecture.networks[Net::probe] = networkOf(Net::probe, settings, data);
    if (settings.sSigma > 0) {
        architecture.networks[Net::noiselessProbe] = networkOf(Net::noiselessProbe, settings, data);
    }
}

std::vector<Estimator> probesOf(const Step& step) {
    const auto probeOf = step.run.architecture->hasMap() ? rememberingProbe : batchProbe;
    std::vector<Estimator> probes;
    if (step.run.architecture->has(Net::probe)) {
        probes.push_back(probeOf(Net::probe, step.schedule.settings.sSigma));
    }
    if (step.run.architecture->has(Net::noiselessProbe)) {
        probes.push_back(probeOf(Net::noiselessProbe, 0));
    }
    return probes;
}

} // namespace disenib
