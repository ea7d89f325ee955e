#include "model/engine/TorchEngine.h"
#include "model/graph/Pose.h"
#include "model/kernels/Kernels.h"
#include "model/kernels/MapKernel.h"
#include "model/kernels/Product.h"
#include "model/presets/Presets.h"
#include "model/training/Training.h"
#include "model/training/torch/Adam.h"
#include "model/training/torch/Gradients.h"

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
    double products = 0; // for each row of a batch
    for (const auto& [name, network] : run.architecture->networks) {
        const double passes =
            name == "encoder_t" && settings.adversarialEpsilon > 0   ? 4.0 / 3
            : name == "reconstructor" && settings.pose == strokePose ? 10.0 / 9
            : name == "critic" ? network.updatesInAStep * std::max(settings.criticMemory, 1) + 2.0 / 3
            : name == "map"
                ? 0.5 * MapKernel::rowCount / settings.batchSize // one class's layers for each code, and no inverse
                : 1;
        for (const auto& [part, graph] : network.parts) {
            // No gradient goes to an image, or from the probe to s.
            double uses = name.starts_with("encoder") || name == "probe" ? 2 : 3;
            for (const Node& node : graph.nodes()) {
                if (!node.name.empty() && node.operation != Operation::Input) {
                    const auto weights =
                        static_cast<double>(valueCount(graph.weightShapes().at(node.name + ".weight")));
                    const auto places =
                        static_cast<double>(valueCount(node.shape)) / static_cast<double>(node.sizes[0]);
                    products += passes * (1 + (std::exchange(uses, 3) - 1) * network.lastShare) * weights * places;
                }
            }
        }
    }
    return 2.0 * settings.batchSize * products;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// Runs the tasks of steps one after another on the CPU.
class SerialSteps {
public:
    struct Seconds {
        double all = 0;
        double longestChain = 0; // what any number of cores would take
    };

    SerialSteps(const Run& run, const Dataset& data)
        : m_networks(run, freshParameters(run.architecture->weightShapes(), generatorFrom({0, Stream::Weights}))),
          m_adam(m_networks.parameters), m_batches(m_networks, data, at::kCPU),
          m_map(m_networks, m_batches.classSizes()), m_trained(m_networks, &m_map) {
        useThreads(1);
        m_map.reset(generatorFrom({0, Stream::Weights, 1}));
    }

    // Of three steps, since only one in three draws blends.
    Seconds time() {
        Seconds seconds;
        const auto run = [&](const std::vector<ThreadPool::Task>& tasks) {
            std::vector<double> ends;
            for (const ThreadPool::Task& task : tasks) {
                double start = 0;
                std::ranges::for_each(task.after, [&](std::size_t other) { start = std::max(start, ends[other]); });
                ends.push_back(start + secondsOf(task.work));
                seconds.all += ends.back() - start;
            }
            seconds.longestChain += std::ranges::max(ends);
        };
        for (const int last = m_step + 3; m_step < last; ++m_step) {
            Batch batch{};
            seconds.all += secondsOf([&] { batch = m_batches.batch(m_step); });
            const Schedule schedule{m_networks.settings};
            const StepInfo info{*m_networks.architecture, schedule, batch, /*trainsCritic=*/false};
            differentiate(recipeOf(m_networks.settings).objective(info), info, m_trained, run,
                          [&](const std::string& /*name*/, const Parameters& gradients, int /*round*/) {
                              m_adam.update(gradients, 1e-4, m_step + 1);
                          });
        }
        return seconds;
    }

private:
    Networks m_networks;
    Adam m_adam;
    BatchSource m_batches;
    ClassMap m_map;
    TrainedNetworks m_trained;
    int m_step = 0;
};

// How many cores a step could use, and how much longer it takes with each kernel's plain twin.
void printParts(const Run& run, const Dataset& data) {
    SerialSteps steps(run, data);
    const auto medianOver = [](const std::function<double()>& measure) {
        std::vector<double> values(21);
        std::ranges::generate(values, measure);
        return medianOf(values);
    };
    std::cout << "{\"useful_cores\": " << medianOver([&] {
        const SerialSteps::Seconds seconds = steps.time();
        return seconds.all / seconds.longestChain;
    });
    for (const auto& [name, kernel] : std::map<std::string, Kernel>{{"product", Kernel::Product},
                                                                    {"dense", Kernel::Dense},
                                                                    {"convolution", Kernel::Convolution},
                                                                    {"resampling", Kernel::Resampling},
                                                                    {"pixel_loss", Kernel::PixelLoss},

                                                                    {"adam", Kernel::Adam}}) {
        std::cout << ", \"without_" << name << "\": " << medianOver([&steps, omitted = kernel] {
            omittedKernel = omitted;
            const double without = steps.time().all;
            omittedKernel = Kernel::None;
            return without / steps.time().all;
        });
    }
    std::cout << "}\n";
}

double matrixRate(int threads, at::Device device) {
    useThreads(threads);
    const std::int64_t side = device.is_cpu() ? 1024 : 8192;
    const Tensor a = at::ones({side, side}, device);
    double best = 0;
    for (int round = 0; round < 20; ++round) {
        double seconds = secondsOf([&] { std::ignore = a.mm(a)[0][0].item<float>(); });
        if (device.is_cpu()) {
            seconds = std::min(seconds, secondsOf([&] { product(matrixOf(a), matrixOf(a)); }));
        }
        best = std::max(best, 2 * std::pow(side, 3) / seconds);
    }
    return best;
}

} // namespace
} // namespace disenib

// Usage: step_benchmark [PRESET [THREADS [cuda | parts]]]
int main(int argc, char** argv) try {
    using namespace disenib;
    const Device device = argc > 3 && std::string(argv[3]) == "cuda" ? Device::Cuda : Device::Cpu;
    Settings settings = presetSettings(argc > 1 ? argv[1] : "classroom");
    findSetting("threads").set(settings, argc > 2 ? std::stod(argv[2]) : 0);
    const Dataset data = generatedData();
    const Run run = newRun(TorchEngine(), Plan(settings), data);
    if (argc > 3 && std::string(argv[3]) == "parts") {
        printParts(run, data);
        return 0;
    }
    std::vector<double> seconds(7);
    std::ranges::generate(seconds, [&] { return estimatedSeconds(TorchEngine(), run, data, device) / settings.steps; });
    const double step = medianOf(seconds);
    const double operations = operationsInAStep(run);
    const double rate = matrixRate(run.plan.initial().threads, device == Device::Cuda ? at::kCUDA : at::kCPU);
    std::cout << "{\"step_ms\": " << 1e3 * step << ", \"schedule_seconds\": " << step * settings.steps
              << ", \"mflop\": " << operations / 1e6 << ", \"gflop_per_second\": " << rate / 1e9
              << ", \"limit_ms\": " << 1e3 * operations / rate << "}\n";
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
