#include "model/core/Batches.h"
#include "model/core/Presets.h"
#include "model/core/Training.h"
#include "model/learning/Tensors.h"
#include "model/learning/TorchEngine.h"

#include <chrono>
#include <iostream>

// Times a step on generated images, against the limit that matrix products set. It needs no Qt and no data.
namespace disenib {
namespace {

Dataset generatedData() {
    constexpr int count = 10'000;
    const at::Generator generator = generatorFrom({0, Stream::Split});
    const Tensor labels = at::arange(count, at::kInt).remainder(10);
    const Tensor patterns = at::rand({10, 28, 28, 1}, generator).gt(0.8).index_select(0, labels);
    const ImageSet images{toArray((patterns * at::rand(patterns.sizes(), generator) * 255).to(at::kByte)),
                          toArray(labels)};
    return {{"generated", "generated", std::vector<std::string>(10), count, count}, images, images};
}

// The multiplications and additions of a step's matrix products: forward, to the weights, and to the inputs.
double operationsInAStep(const Settings& settings, const Architecture& networks) {
    const auto cost = [](const Layers& layers, bool fromImage = false) {
        double products = 0;
        for (std::size_t layer = 0; layer < layers.count(); ++layer) {
            products += (layer == 0 && fromImage ? 2.0 : 3.0) * layers.widths[layer] * layers.widths[layer + 1];
        }
        return products;
    };
    double encoderT = cost(networks.encoderT, settings.tChannels == 0);
    for (const auto& [name, shape] : networks.downT.downShapes()) {
        const bool isFirst = name == networks.downT.layers.weightName(0);
        const Shape maps = networks.downT.maps();
        encoderT += shape.size() == 1 ? 0
                                      : (isFirst ? 2.0 * 4 : 3.0) * static_cast<double>(maps[0] * maps[1] * shape[0] *
                                                                                        shape[1] * shape[2] * shape[3]);
    }
    const double attack = settings.adversarialEpsilon > 0 ? 1.0 / 3 : 0; // two of three passes, on half of the batch
    const double critic = (settings.criticRank > 0 ? 1 : 2) * (cost(networks.critic) + cost(networks.criticT)) +
                          3.0 * settings.criticRank * settings.batchSize;
    return 2.0 * settings.batchSize *
           ((1 + attack) * encoderT + cost(networks.decoder) + cost(networks.encoderS, true) +
            cost(networks.reconstructor) + (settings.criticUpdates + 2.0 / 3) * critic + cost(networks.probe, true));
}

double matrixRate(int threads, at::Device device) {
    useThreads(threads);
    const std::int64_t side = device.is_cpu() ? 1024 : 8192;
    const Tensor a = at::ones({side, side}, device);
    double best = 0;
    for (int trial = 0; trial < 20; ++trial) {
        const auto start = std::chrono::steady_clock::now();
        std::ignore = a.mm(a)[0][0].item<float>();
        best = std::max(best, 2 * std::pow(side, 3) /
                                  std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace
} // namespace disenib

// Usage: step_benchmark [PRESET [THREADS [cuda]]]
int main(int argc, char** argv) try {
    using namespace disenib;
    const Device device = argc > 3 && std::string(argv[3]) == "cuda" ? Device::Cuda : Device::Cpu;
    Settings settings = presetSettings(argc > 1 ? argv[1] : "classroom");
    findSetting("threads").set(settings, argc > 2 ? std::stod(argv[2]) : 0);
    const Dataset data = generatedData();
    const Run run = newRun(Plan(settings), data);
    std::array<double, 7> seconds{};
    std::ranges::generate(seconds, [&] { return estimatedSeconds(TorchEngine(), run, data, device) / settings.steps; });
    std::ranges::sort(seconds);
    const double operations = operationsInAStep(settings, run.architecture());
    const double rate = matrixRate(run.plan.initial().threads, device == Device::Cuda ? at::kCUDA : at::kCPU);
    std::cout << "{\"step_ms\": " << 1e3 * seconds[3] << ", \"schedule_seconds\": " << seconds[3] * settings.steps
              << ", \"mflop\": " << operations / 1e6 << ", \"gflop_per_second\": " << rate / 1e9
              << ", \"limit_ms\": " << 1e3 * operations / rate << "}\n";
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
