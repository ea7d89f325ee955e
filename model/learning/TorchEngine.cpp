#include "model/learning/TorchEngine.h"

#include "model/learning/DisenIbTrainer.h"
#include "model/learning/Measurement.h"

#include <torch/version.h>

#include <fstream>

namespace disenib {
namespace {

// Each call uses one thread, so that looking takes no core from training.
class TorchModel final : public Model {
public:
    TorchModel(const Run& run, State state)
        : m_state(std::move(state)), m_networks(run.architecture(), run.plan.initial(), frozenParameters(m_state)),
          m_imageShape(run.gallery.imageShape()) {}

    [[nodiscard]] Codes encode(const Array& pixels) const override {
        useThreads(1);
        const auto t = [&](const Tensor& block) { return m_networks.encodeT(flatImages(block)); };
        const auto s = [&](const Tensor& block) { return m_networks.encodeS(flatImages(block)); };
        return {toArray(inBlocks(view(pixels), t).nan_to_num_()), toArray(inBlocks(view(pixels), s).nan_to_num_())};
    }

    [[nodiscard]] Array classify(const Array& t, double temperature) const override {
        useThreads(1);
        return toArray((m_networks.decode(view(t)) / temperature).softmax(1).nan_to_num_());
    }

    [[nodiscard]] Array reconstruct(const Array& s, const Array& y) const override {
        useThreads(1);
        const auto draw = [&](const Tensor& rows) {
            const Tensor x = m_networks.reconstruct(view(s).index_select(0, rows), view(y).index_select(0, rows));
            return x.nan_to_num_().mul_(255).round_().to(at::kByte);
        };
        return toArray(inBlocks(at::arange(s.shape().front()), draw).unflatten(1, m_imageShape));
    }

private:
    State m_state; // owns the memory that m_networks reads
    Autoencoder m_networks;
    Shape m_imageShape;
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

std::unique_ptr<Trainer> TorchEngine::trainer(const Run& run, const Dataset& data) const {
    return makeDisenIbTrainer(run, data);
}

std::unique_ptr<Model> TorchEngine::model(const Run& run, const State& state) const {
    useThreads(1);
    return std::make_unique<TorchModel>(run, State{state.step, state.weights, {}});
}

Figures TorchEngine::evaluate(const Run& run, const Dataset& data, const Progress& progress) const {
    useThreads(1);
    return disenib::evaluate(run, data, progress);
}

std::string TorchEngine::machine() const {
    static const std::string description =
        "disenib " DISENIB_VERSION ", LibTorch " TORCH_VERSION ", compiler " __VERSION__ ", cpu" + processorName();
    return description;
}

} // namespace disenib
