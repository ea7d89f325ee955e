#include "model/engine/TorchEngine.h"

#include "model/audit/torch/Probes.h"
#include "model/measuring/torch/Encoding.h"
#include "model/measuring/torch/FullMetrics.h"
#include "model/measuring/torch/GaussianChannel.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/measuring/torch/SwapTest.h"
#include "model/methods/Recipe.h"
#include "model/networks/Attacks.h"
#include "model/run/Engine.h"
#include "model/system/Platform.h"
#include "model/training/torch/TorchTrainer.h"

#include <torch/cuda.h>
#include <torch/version.h>

#ifdef DISENIB_JEMALLOC
#include <jemalloc/jemalloc.h>

// jemalloc would keep freed memory for ten seconds, but hand a block of over 8 MB back at once. A step on wide inputs
// frees such blocks and needs them again. The option does not reach the first arena, which is the main thread's.
const char* malloc_conf = "dirty_decay_ms:500,oversize_threshold:1073741824"; // NOLINT(readability-identifier-naming)
[[maybe_unused]] static const int firstArenaStatus = []() noexcept {
    std::size_t threshold = 1U << 30U;
    return mallctl("arena.0.oversize_threshold", nullptr, nullptr, &threshold, sizeof threshold);
}();
#endif

// Hands each of the engine's jobs to the code that does it.
namespace disenib {
namespace {

// The same inputs get the same noise, and other inputs get other noise.
at::Generator generatorFor(const Array& inputs) {
    const std::size_t hash = std::hash<std::string_view>()({inputs.bytes().data(), inputs.bytes().size()});
    return generatorFrom({0, Stream::Measure, static_cast<std::int64_t>(hash)});
}

class TorchModel final : public Model {
public:
    TorchModel(const Run& run, State state)
        : m_state(std::move(state)), m_networks(run, frozenParameters(m_state.weights)) {}

    [[nodiscard]] Codes encode(const Array& inputs) const override {
        useThreads(1);
        const Tensor t = requireFinite(encodeAllT(m_networks, inputs).mean);
        Tensor s = at::empty({t.size(0), 0});
        if (hasS()) {
            s = requireFinite(mapByPrediction(m_networks, encodeAllU(m_networks, inputs), t));
        }
        return {toArray(t), toArray(s)};
    }

    [[nodiscard]] Array encodeS(const Array& inputs, const std::vector<int>& classes) const override {
        useThreads(1);
        const Tensor u = encodeAllU(m_networks, inputs);
        return toArray(requireFinite(m_networks.mapToS(u, at::tensor(classes, at::kLong))));
    }

    [[nodiscard]] Array noiseOfT(const Array& inputs) const override {
        useThreads(1);
        return toArray(requireFinite(encodeAllT(m_networks, inputs).sigma));
    }

    [[nodiscard]] Array logits(const Array& inputs, Protocol protocol) const override {
        useThreads(1);
        const Posterior q = encodeAllT(m_networks, inputs);
        const Tensor t = samplesT(protocol) ? q.sample(generatorFor(inputs)) : q.mean;
        return toArray(m_networks.decode(t).nan_to_num_());
    }

    [[nodiscard]] Array predict(const Array& t) const override {
        useThreads(1);
        const Tensor outputs = m_networks.decode(view(t));
        return toArray(requireFinite(m_networks.target->prediction(outputs)));
    }

    [[nodiscard]] Array reconstruct(const Array& s, const Array& y) const override {
        useThreads(1);
        if (!hasS()) {
            throw Error(whyNoS(m_networks.settings.method));
        }
        const auto draw = [&](const Tensor& rows) {
            const Tensor drawn = m_networks.reconstruct(view(s).index_select(0, rows), view(y).index_select(0, rows));
            return m_networks.input->stored(requireFinite(drawn));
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
        const Posterior q = encodeAllT(m_networks, images.inputs, stage(progress, 0, 0.4));
        return measureT(m_networks, q, images, protocol, stage(progress, 0.4, 1));
    }

    [[nodiscard]] Array attacked(const Samples& images, const Attack& attack, const Progress& progress) const override {
        useThreads(1);
        const Classifier model = attackable(images.inputs, attack.protocol);
        const Tensor x = m_networks.input->features(view(images.inputs));
        const Tensor y = labelsIn(images);
        Tensor moved;
        if (attack.kind == Attack::Kind::Fgsm) {
            moved = fgsm(model, x, y, attack.pixelEpsilon(), attack.protocol);
        } else {
            moved = pgd(model, x, y, attack.pixelEpsilon(), attack.protocol, progress);
        }
        return toArray(m_networks.input->storedUnrounded(moved));
    }

    [[nodiscard]] Array familiarity(const Array& inputs, Protocol protocol) const override {
        useThreads(1);
        const Tensor x = m_networks.input->features(view(inputs));
        return toArray(odinScores(attackable(inputs, protocol), x).nan_to_num());
    }

private:
    [[nodiscard]] bool hasS() const { return m_networks.settings.has(Needs::S); }

    // The authors test a baseline with the noise on its t.
    [[nodiscard]] bool samplesT(Protocol protocol) const {
        return protocol == Protocol::Authors && !hasS() && m_networks.settings.has(Needs::NoisyT);
    }

    // E_t and D, as an attack on these inputs sees them.
    [[nodiscard]] Classifier attackable(const Array& inputs, Protocol protocol) const {
        if (!samplesT(protocol)) {
            return [this](const Tensor& x) { return m_networks.attackableLogits(x); };
        }
        const at::Generator generator = generatorFor(inputs);
        return
            [this, generator](const Tensor& x) { return m_networks.decode(m_networks.encodeT(x).sample(generator)); };
    }

    State m_state; // owns the memory that the networks read
    Networks m_networks;
};

// It keeps the state's weights, and not its optimiser.
std::unique_ptr<Model> makeModel(const Run& run, const State& state) {
    return std::make_unique<TorchModel>(run, State{state.step, state.weights, {}});
}

} // namespace

Architecture TorchEngine::architecture(const Settings& settings, const Shape& inputShape, const DataInfo& data) const {
    const Shape input = inputFor(settings, inputShape, data)->shape();
    return recipeOf(settings).networks(settings, input, data);
}

Objective TorchEngine::objective(const Run& run) const {
    return recipeOf(run.plan.initial()).objective(run, run.plan.scheduled(run.step()));
}

std::unique_ptr<Trainer> TorchEngine::trainer(const Run& run, const Dataset& data, Device device) const {
    if (device == Device::Cuda) {
        if (const std::optional<Text> reason = whyNoCuda()) {
            throw Error(*reason);
        }
    }
    useThreads(1);
    return makeTrainer(recipeOf(run.plan.initial()), run, data, device == Device::Cuda ? at::kCUDA : at::kCPU);
}

std::unique_ptr<Model> TorchEngine::model(const Run& run, const State& state) const {
    useThreads(1);
    return makeModel(run, state);
}

Metrics TorchEngine::evaluate(const Run& run, const Dataset& data, const Progress& progress,
                              const Interim& interim) const {
    useThreads(1);
    return fullMetrics(run, data, progress, interim);
}

void TorchEngine::prepareToEvaluate(const Run& run, const Dataset& data, const Progress& progress) const {
    const Measuring measuring;
    if (run.has(Needs::S)) {
        swapJudgeFor(Networks(run, {}), data, progress); // it is kept for evaluate()
    }
}

Finding TorchEngine::probe(const AuditedCode& code, int column, int seed, const Progress& progress) const {
    useThreads(1);
    return probeColumn(code, column, {.seed = seed}, progress);
}

Channel TorchEngine::channel(double nats, const Progress& progress) const {
    return gaussianChannel(nats, progress);
}

std::string TorchEngine::machine(Device device) const {
    static const std::string description =
        "disenib " DISENIB_VERSION ", LibTorch " TORCH_VERSION ", compiler " DISENIB_COMPILER ", cpu" + processorName();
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
