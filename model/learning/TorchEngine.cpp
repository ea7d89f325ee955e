#include "model/learning/TorchEngine.h"

#include "model/learning/Attacks.h"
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
    TorchModel(const Run& run, State state)
        : m_state(std::move(state)), m_parameters(frozenParameters(m_state)), m_settings(run.plan.initial()),
          m_predictor(run.architecture(), m_settings, m_parameters), m_imageShape(run.gallery.imageShape()) {
        if (m_settings.has(Needs::S)) {
            m_style.emplace(run.architecture(), m_parameters);
        }
    }

    [[nodiscard]] Codes encode(const Array& pixels) const override {
        useThreads(1);
        const auto s = [&](const Tensor& block) {
            return m_style ? m_style->encode(flatImages(block)) : at::empty({block.size(0), 0});
        };
        return {toArray(encodeAll(m_predictor, view(pixels)).mean.nan_to_num()),
                toArray(inBlocks(view(pixels), s).nan_to_num_())};
    }

    [[nodiscard]] Array noiseOfT(const Array& pixels) const override {
        useThreads(1);
        return toArray(encodeAll(m_predictor, view(pixels)).sigma.nan_to_num());
    }

    [[nodiscard]] Array logits(const Array& pixels) const override {
        useThreads(1);
        return toArray(m_predictor.decode(encodeAll(m_predictor, view(pixels)).mean).nan_to_num_());
    }

    [[nodiscard]] Array classify(const Array& t, double temperature) const override {
        useThreads(1);
        return toArray((m_predictor.decode(view(t)) / temperature).softmax(1).nan_to_num_());
    }

    [[nodiscard]] Array reconstruct(const Array& s, const Array& y) const override {
        useThreads(1);
        if (!m_style) {
            throw Error(whyNoS(m_settings.method));
        }
        const auto draw = [&](const Tensor& rows) {
            const Tensor x = m_style->reconstruct(view(s).index_select(0, rows), view(y).index_select(0, rows));
            return x.nan_to_num_().mul_(255).round_().to(at::kByte);
        };
        return toArray(inBlocks(at::arange(s.shape().front()), draw).unflatten(1, m_imageShape));
    }

    [[nodiscard]] Information information(const ImageSet& images, Protocol protocol,
                                          const Progress& progress) const override {
        useThreads(1);
        return informationOf(m_predictor, m_settings, images, protocol, progress);
    }

    [[nodiscard]] Array attacked(const ImageSet& images, const Attack& attack,
                                 const Progress& progress) const override {
        useThreads(1);
        const Tensor x = flatImages(view(images.pixels));
        const Tensor y = view(images.labels).to(at::kLong);
        const double epsilon = attack.pixelEpsilon();
        const Tensor moved = attack.kind == Attack::Kind::Fgsm
                                 ? fgsm(attackable(), x, y, epsilon, attack.protocol)
                                 : pgd(attackable(), x, y, epsilon, attack.protocol, progress);
        return toArray(moved.unflatten(1, m_imageShape));
    }

    [[nodiscard]] Array familiarity(const Array& pixels) const override {
        useThreads(1);
        return toArray(odinScores(attackable(), flatImages(view(pixels))).nan_to_num());
    }

private:
    [[nodiscard]] Classifier attackable() const {
        return [this](const Tensor& x) { return m_predictor.attackableLogits(x); };
    }

    State m_state; // owns the memory that the networks read
    Parameters m_parameters;
    Settings m_settings;
    Predictor m_predictor;
    std::optional<StyleCoder> m_style;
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

std::unique_ptr<Trainer> TorchEngine::trainer(const Run& run, const Dataset& data, Device device) const {
    if (const std::optional<Text> reason = device == Device::Cuda ? whyNoCuda() : std::nullopt) {
        throw Error(*reason);
    }
    useThreads(1);
    const auto make = run.plan.initial().method == Method::DisenIb ? makeDisenIbTrainer : makeLagrangianTrainer;
    return make(run, data, device == Device::Cuda ? at::kCUDA : at::kCPU);
}

std::unique_ptr<Model> TorchEngine::model(const Run& run, const State& state) const {
    useThreads(1);
    return std::make_unique<TorchModel>(run, State{state.step, state.weights, {}});
}

Figures TorchEngine::evaluate(const Run& run, const Dataset& data, const Progress& progress) const {
    useThreads(1);
    return disenib::evaluate(run, data, progress);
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
