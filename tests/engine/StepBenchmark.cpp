#include "model/engine/TorchEngine.h"
#include "model/graph/Pose.h"
#include "model/kernels/Kernels.h"
#include "model/kernels/Product.h"
#include "model/networks/MapKernel.h"
#include "model/presets/Presets.h"
#include "model/training/Cost.h"
#include "model/training/NewRun.h"
#include "model/training/Training.h"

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

// How often a step runs a network on each row of its batch, on average.
double passesOf(const std::string& name, const Network& network, const Settings& settings) {
    if (name == Net::encoderT && settings.adversarialEpsilon > 0) {
        return 4.0 / 3; // with the attack on half of the rows
    }
    if (name == Net::reconstructor && settings.pose == strokePose) {
        return 10.0 / 9; // with the blends
    }
    if (name == Net::critic) {
        return network.updatesInAStep * std::max(settings.criticMemory, 1) + 2.0 / 3;
    }
    if (name == Net::map) { // one class's layers for each code, and no inverse
        return 0.5 * MapKernel::rowCount / settings.batchSize;
    }
    return 1;
}

// The multiplications of one row's pass: forward, and while the network learns, back to the weights and to the inputs.
double productsInAPass(const Graph& graph, double learningShare, bool teachesInput) {
    const Shapes shapes = graph.weightShapes();
    double products = 0;
    int backwardProducts = teachesInput ? 2 : 1; // of the first layer
    for (const Node& node : graph.nodes()) {
        if (node.name.empty() || node.operation == Operation::Input) {
            continue;
        }
        const auto weights = static_cast<double>(valueCount(shapes.at(node.name + ".weight")));
        const auto places = static_cast<double>(valueCount(node.shape)) / static_cast<double>(node.sizes[0]);
        products += (1 + backwardProducts * learningShare) * weights * places;
        backwardProducts = 2;
    }
    return products;
}

// The multiplications and additions of a step's matrix products.
double operationsInAStep(const Run& run) {
    const Settings& settings = run.plan.initial();
    double products = 0; // for each row of a batch
    for (const auto& [name, network] : run.architecture->networks) {
        // No gradient goes to an image, or from the probe to s.
        const bool teachesInput = name != Net::encoderT && name != Net::encoderS && name != Net::probe;
        for (const auto& [part, graph] : network.parts) {
            products += passesOf(name, network, settings) * productsInAPass(graph, network.lastShare, teachesInput);
        }
    }
    return 2.0 * settings.batchSize * products;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(int count, const std::function<double()>& measure) {
    std::vector<double> values(count);
    for (double& value : values) {
        value = measure();
    }
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// How much longer a step on one thread takes with each kernel's plain form.
void printParts(const Run& run, const Dataset& data) {
    constexpr int repeats = 21;
    const std::map<std::string, Kernel> kernels{
        {"product", Kernel::Product},       {"dense", Kernel::Dense},          {"convolution", Kernel::Convolution},
        {"resampling", Kernel::Resampling}, {"pixel_loss", Kernel::PixelLoss}, {"adam", Kernel::Adam}};
    const std::unique_ptr<Trainer> trainer = TorchEngine().trainer(run, data, Device::Cpu);
    const auto secondsWithout = [&](Kernel kernel) {
        constexpr int stepsOfACycle = 8; // the probe learns once in so many
        omittedKernel = kernel;
        return secondsOf([&] {
            for (int step = 0; step < stepsOfACycle; ++step) {
                trainer->update({run.plan.initial()});
            }
        });
    };
    const char* separator = "{";
    for (const auto& [name, kernel] : kernels) {
        const auto slowdown = [&, omitted = kernel] { return secondsWithout(omitted) / secondsWithout(Kernel::None); };
        std::cout << separator << "\"without_" << name << "\": " << medianOf(repeats, slowdown);
        separator = ", ";
    }
    std::cout << "}\n";
}

// Operations a second, in a large matrix product.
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

void printStepAgainstLimit(const Run& run, const Dataset& data, Device device) {
    constexpr int repeats = 7;
    const Settings& settings = run.plan.initial();
    const double schedule = medianOf(repeats, [&] { return estimatedSeconds(TorchEngine(), run, data, device); });
    const double operations = operationsInAStep(run);
    const double rate = matrixRate(settings.threads, device == Device::Cuda ? at::kCUDA : at::kCPU);
    std::cout << "{\"step_ms\": " << 1e3 * schedule / settings.steps << ", \"schedule_seconds\": " << schedule
              << ", \"mflop\": " << operations / 1e6 << ", \"gflop_per_second\": " << rate / 1e9
              << ", \"limit_ms\": " << 1e3 * operations / rate << "}\n";
}

} // namespace
} // namespace disenib

// Usage: step_benchmark [PRESET [THREADS [cuda | parts]]]
int main(int argc, char** argv) try {
    using namespace disenib;
    const std::string preset = argc > 1 ? argv[1] : "classroom";
    const double threads = argc > 2 ? std::stod(argv[2]) : 0;
    const std::string mode = argc > 3 ? argv[3] : "";

    Settings settings = presetSettings(preset);
    findSetting("threads").set(settings, threads);
    const Dataset data = generatedData();
    const Run run = newRun(TorchEngine(), Plan(settings), data);
    if (mode == "parts") {
        printParts(run, data);
    } else {
        printStepAgainstLimit(run, data, mode == "cuda" ? Device::Cuda : Device::Cpu);
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
