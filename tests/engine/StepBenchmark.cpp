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
    const Samples images{toArray((patterns * at::rand(patterns.sizes(), generator) * 255).to(at::kByte)),
                         toArray(labels)};
    return {{"generated", "generated", std::vector<std::string>(10), count, count}, images, images};
}

// The multiplications and additions of a step's matrix products: forward, to the weights, and to the inputs.
double operationsInAStep(const Run& run) {
    const Settings& settings = run.plan.initial();
    double products = 0;
    for (const auto& [name, network] : run.architecture().networks) {
        const double passes = name == "encoder_t" && settings.adversarialEpsilon > 0 ? 4.0 / 3
                              : name != "critic"
                                  ? 1
                                  : (settings.criticRank > 0 ? 1 : 2) * (settings.criticUpdates + 2.0 / 3);
        for (const auto& [part, layers] : network.parts) {
            // No gradient goes to an image, or from the probe to s.
            double uses = name.starts_with("encoder") || name == "probe" ? 2 : 3;
            double places = run.gallery.inputSize();
            for (const Layer& next : layers) {
                if (const auto* dense = std::get_if<layer::Dense>(&next)) {
                    products += passes * std::exchange(uses, 3) * static_cast<double>(valueCount(dense->weight));
                } else if (const auto* convolution = std::get_if<layer::Convolution>(&next)) {
                    places /= static_cast<double>(convolution->stride * convolution->stride);
                    products +=
                        passes * std::exchange(uses, 3) * places * static_cast<double>(valueCount(convolution->weight));
                }
            }
        }
    }
    return 2.0 * settings.batchSize * (products + 5.0 * settings.criticRank * settings.batchSize);
}

double matrixRate(int threads, at::Device device) {
    useThreads(threads);
    const std::int64_t side = device.is_cpu() ? 1024 : 8192;
    const Tensor a = at::ones({side, side}, device);
    double best = 0;
    for (int round = 0; round < 20; ++round) {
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
    Settings settings = presetSettings(argc > 1 ? argv[1] : "classroom", "disenib", Recipe::Current);
    findSetting("threads").set(settings, argc > 2 ? std::stod(argv[2]) : 0);
    const Dataset data = generatedData();
    const Run run = newRun(Plan(settings), data);
    std::array<double, 7> seconds{};
    std::ranges::generate(seconds, [&] { return estimatedSeconds(TorchEngine(), run, data, device) / settings.steps; });
    std::ranges::sort(seconds);
    const double operations = operationsInAStep(run);
    const double rate = matrixRate(run.plan.initial().threads, device == Device::Cuda ? at::kCUDA : at::kCPU);
    std::cout << "{\"step_ms\": " << 1e3 * seconds[3] << ", \"schedule_seconds\": " << seconds[3] * settings.steps
              << ", \"mflop\": " << operations / 1e6 << ", \"gflop_per_second\": " << rate / 1e9
              << ", \"limit_ms\": " << 1e3 * operations / rate << "}\n";
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
