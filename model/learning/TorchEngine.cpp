#include "model/learning/TorchEngine.h"

#include "model/learning/Attacks.h"
#include "model/learning/FullMetrics.h"
#include "model/learning/Measurement.h"
#include "model/learning/TorchTrainer.h"

#include <torch/cuda.h>
#include <torch/version.h>

#include <fstream>

namespace disenib {
namespace {

// Each call uses one thread, so that looking takes no core from training.
class TorchModel final : public Model {
public:
    TorchModel(const Run& run, State state) : m_state(std::move(state)), m_networks(run, frozenParameters(m_state)) {}

    [[nodiscard]] Codes encode(const Array& pixels) const override {
        useThreads(1);
        const Tensor t = encodeAllT(m_networks, pixels).mean.nan_to_num();
        const Tensor s = m_networks.settings.has(Needs::S) ? encodeAllS(m_networks, pixels) : at::empty({t.size(0), 0});
        return {toArray(t), toArray(s.nan_to_num())};
    }

    [[nodiscard]] Array noiseOfT(const Array& pixels) const override {
        useThreads(1);
        return toArray(encodeAllT(m_networks, pixels).sigma.nan_to_num());
    }

    [[nodiscard]] Array logits(const Array& pixels) const override {
        useThreads(1);
        return toArray(m_networks.decode(encodeAllT(m_networks, pixels).mean).nan_to_num_());
    }

    [[nodiscard]] Array classify(const Array& t) const override {
        useThreads(1);
        return toArray(m_networks.decode(view(t)).softmax(1).nan_to_num_());
    }

    [[nodiscard]] Array probe(const Array& s) const override {
        useThreads(1);
        return m_networks.parameters.contains("probe.0.weight")
                   ? toArray(m_networks.probe(view(s)).softmax(1).nan_to_num_())
                   : Array();
    }

    [[nodiscard]] Array reconstruct(const Array& s, const Array& y) const override {
        useThreads(1);
        if (!m_networks.settings.has(Needs::S)) {
            throw Error(whyNoS(m_networks.settings.method));
        }
        const auto draw = [&](const Tensor& rows) {
            return m_networks.input->stored(
                m_networks.reconstruct(view(s).index_select(0, rows), view(y).index_select(0, rows)));
        };
        return toArray(inBlocks(at::arange(s.shape().front()), draw));
    }

    [[nodiscard]] Metrics information(const Samples& images, Protocol protocol,
                                      const Progress& progress) const override {
        useThreads(1);
        return measureT(m_networks, images, protocol, progress).metrics;
    }

    [[nodiscard]] Array attacked(const Samples& images, const Attack& attack, const Progress& progress) const override {
        useThreads(1);
        const Tensor x = m_networks.input->features(view(images.inputs));
        const Tensor y = view(images.targets).to(at::kLong);
        const double epsilon = attack.pixelEpsilon();
        const Tensor moved = attack.kind == Attack::Kind::Fgsm
                                 ? fgsm(attackable(), x, y, epsilon, attack.protocol)
                                 : pgd(attackable(), x, y, epsilon, attack.protocol, progress);
        return toArray(moved.unflatten(1, images.inputShape()));
    }

    [[nodiscard]] Array familiarity(const Array& pixels) const override {
        useThreads(1);
        return toArray(odinScores(attackable(), m_networks.input->features(view(pixels))).nan_to_num());
    }

private:
    [[nodiscard]] Classifier attackable() const {
        return [this](const Tensor& x) { return m_networks.attackableLogits(x); };
    }

    State m_state; // owns the memory that the networks read
    Networks m_networks;
};

std::string processorName() {
    std::ifstream cpuInfo("/proc/cpuinfo");
    std::string name;
    for (std::string line; std::getline(cpuInfo, line) && !line.empty();) {
        if (line.starts_with("model") || line.starts_with("cpu family") || line.starts_with("CPU part")) {
            name += line.substr(line.find(':') + 1);
        }
    }
    return name;
}

} // namespace

std::unique_ptr<Trainer> TorchEngine::trainer(const Run& run, const Dataset& data, Device device) const {
    if (const std::optional<Text> reason = device == Device::Cuda ? whyNoCuda() : std::nullopt) {
        throw Error(*reason);
    }
    useThreads(1);
    return makeTrainer(run, data, device == Device::Cuda ? at::kCUDA : at::kCPU);
}

std::unique_ptr<Model> TorchEngine::model(const Run& run, const State& state) const {
    useThreads(1);
    return std::make_unique<TorchModel>(run, State{state.step, state.weights, {}});
}

Metrics TorchEngine::evaluate(const Run& run, const Dataset& data, const Progress& progress,
                              const Interim& interim) const {
    useThreads(1);
    return fullMetrics(run, data, progress, interim);
}

std::string TorchEngine::machine(Device device) const {
    static const std::string description =
        "disenib " DISENIB_VERSION ", LibTorch " TORCH_VERSION ", compiler " __VERSION__ ", cpu" + processorName();
    return description + (device == Device::Cuda ? ", cuda" : "");
}

std::optional<Text> TorchEngine::whyNoCuda() const {
    if (!at::hasCUDA()) {
        return translatable("Engine", "This build cannot train with CUDA: its LibTorch has none, or finds no driver.");
    }
    if (torch::cuda::device_count() == 0) {
        return translatable("Engine", "CUDA finds no GPU.");
    }
    return std::nullopt;
}

} // namespace disenib
