#include "model/engine/TorchEngine.h"

#include "model/audit/torch/Probes.h"
#include "model/engine/TorchModel.h"
#include "model/measuring/torch/FullMetrics.h"
#include "model/measuring/torch/SwapJudge.h"
#include "model/methods/Recipe.h"
#include "model/system/Platform.h"
#include "model/training/torch/TorchTrainer.h"

#include <torch/cuda.h>
#include <torch/version.h>

// jemalloc reads this, where it is linked. It would otherwise keep freed memory for ten seconds.
extern "C" {
const char* malloc_conf = "dirty_decay_ms:500"; // NOLINT(readability-identifier-naming)
}

// Hands each of the engine's jobs to the code that does it.
namespace disenib {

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
