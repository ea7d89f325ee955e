#include "model/engine/TorchEngine.h"

#include "model/audit/torch/Probes.h"
#include "model/audit/torch/RoundTrip.h"
#include "model/measuring/torch/Attacks.h"
#include "model/measuring/torch/FullMetrics.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/measuring/torch/SwapJudge.h"
#include "model/methods/ClassMap.h"
#include "model/methods/Recipe.h"
#include "model/system/Platform.h"
#include "model/training/torch/TorchTrainer.h"

#include <torch/cuda.h>
#include <torch/version.h>

// jemalloc reads this, where it is linked. It would otherwise keep freed memory for ten seconds.
extern "C" {
const char* malloc_conf = "dirty_decay_ms:500"; // NOLINT(readability-identifier-naming)
}

namespace disenib {
namespace {

// Each call uses one thread, so that looking takes no core from training.
class TorchModel final : public Model {
public:
    TorchModel(const Run& run, State state)
        : m_state(std::move(state)), m_networks(run, frozenParameters(m_state)), m_isNegated(run.data.look.isNegated) {}

    [[nodiscard]] Codes encode(const Array& inputs) const override {
        useThreads(1);
        const Tensor t = requireFinite(encodeAllT(m_networks, inputs).mean);
        const Tensor s = m_networks.settings.has(Needs::S) ? mapAll(m_networks, encodeAllU(m_networks, inputs), t)
                                                           : at::empty({t.size(0), 0});
        return {toArray(t), toArray(requireFinite(s))};
    }

    [[nodiscard]] Array encodeS(const Array& inputs, const std::vector<int>& classes) const override {
        useThreads(1);
        const Tensor u = encodeAllU(m_networks, inputs);
        const Tensor labels = at::tensor(classes, at::kLong);
        return toArray(requireFinite(m_networks.architecture->hasMap() ? mappedCodes(m_networks, u, labels) : u));
    }

    [[nodiscard]] Array noiseOfT(const Array& inputs) const override {
        useThreads(1);
        return toArray(requireFinite(encodeAllT(m_networks, inputs).sigma));
    }

    [[nodiscard]] Array logits(const Array& inputs, Protocol protocol) const override {
        useThreads(1);
        const Posterior q = encodeAllT(m_networks, inputs);
        return toArray(
            m_networks.decode(isSampled(protocol) ? q.sample(at::randn(q.mean.sizes(), generatorFor(inputs))) : q.mean)
                .nan_to_num_());
    }

    [[nodiscard]] Array predict(const Array& t) const override {
        useThreads(1);
        return toArray(requireFinite(m_networks.target->prediction(m_networks.decode(view(t)))));
    }

    [[nodiscard]] Array reconstruct(const Array& s, const Array& y) const override {
        useThreads(1);
        if (!m_networks.settings.has(Needs::S)) {
            throw Error(whyNoS(m_networks.settings.method));
        }
        const auto draw = [&](const Tensor& rows) {
            return m_networks.input->stored(
                requireFinite(m_networks.reconstruct(view(s).index_select(0, rows), view(y).index_select(0, rows))));
        };
        return toArray(inBlocks(at::arange(s.shape().front()), draw));
    }

    [[nodiscard]] Array roundTrip(const Array& s, const Progress& progress) const override {
        useThreads(1);
        return toArray(roundTripClues(m_networks, view(s), progress));
    }

    [[nodiscard]] Metrics information(const Samples& images, Protocol protocol,
                                      const Progress& progress) const override {
        useThreads(1);
        return measureT(m_networks, encodeAllT(m_networks, images.inputs, stage(progress, 0, 0.4)), images, protocol,
                        stage(progress, 0.4, 1));
    }

    [[nodiscard]] Array attacked(const Samples& images, const Attack& attack, const Progress& progress) const override {
        useThreads(1);
        const Tensor x = m_networks.input->features(view(images.inputs));
        const Tensor y = view(images.targets).to(at::kLong);
        const double epsilon = attack.pixelEpsilon();
        const Tensor moved =
            attack.kind == Attack::Kind::Fgsm
                ? fgsm(attackable(images.inputs, attack.protocol), x, y, epsilon, attack.protocol)
                : pgd(attackable(images.inputs, attack.protocol), x, y, epsilon, attack.protocol, progress);
        return toArray((m_isNegated ? 1 - moved : moved).unflatten(1, images.inputShape()));
    }

    [[nodiscard]] Array familiarity(const Array& inputs, Protocol protocol) const override {
        useThreads(1);
        return toArray(odinScores(attackable(inputs, protocol), m_networks.input->features(view(inputs))).nan_to_num());
    }

private:
    [[nodiscard]] bool isSampled(Protocol protocol) const {
        return protocol == Protocol::Authors && !m_networks.settings.has(Needs::S) &&
               m_networks.settings.has(Needs::NoisyT);
    }

    // The same inputs get the same noise, and other inputs get other noise.
    static at::Generator generatorFor(const Array& inputs) {
        const std::size_t hash = std::hash<std::string_view>()({inputs.bytes().data(), inputs.bytes().size()});
        return generatorFrom({0, Stream::Measure, static_cast<std::int64_t>(hash)});
    }

    [[nodiscard]] Classifier attackable(const Array& inputs, Protocol protocol) const {
        if (!isSampled(protocol)) {
            return [this](const Tensor& x) { return m_networks.attackableLogits(x); };
        }
        return [this, generator = generatorFor(inputs)](const Tensor& x) {
            const Posterior q = m_networks.encodeT(x);
            return m_networks.decode(q.sample(at::randn(q.mean.sizes(), generator)));
        };
    }

    State m_state; // owns the memory that the networks read
    Networks m_networks;
    bool m_isNegated;
};

} // namespace

Architecture TorchEngine::architecture(const Settings& settings, const Shape& inputShape, const DataInfo& data) const {
    const Shape input = data.hasImages() ? inputShape : Shape{featureCount(data.features)};
    return recipeOf(settings).networks(settings, input, data);
}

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

void TorchEngine::prepareToEvaluate(const Run& run, const Dataset& data, const Progress& progress) const {
    const Measuring measuring;
    if (run.has(Needs::S)) {
        swapJudgeFor(Networks(run, {}), data, progress);
    }
}

Finding TorchEngine::probe(const AuditedCode& code, int column, int seed, const Progress& progress) const {
    useThreads(1);
    return probeColumn(code, column, {seed}, progress);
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
