#include "model/training/torch/TorchTrainer.h"

#include "model/core/Ways.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/training/torch/Adam.h"
#include "model/training/torch/Gradients.h"

namespace disenib {
namespace {

Parameters trainableParameters(const Run& run, at::Device device) {
    const Settings& settings = run.plan.initial();
    Parameters parameters = run.state
                                ? frozenParameters(*run.state)
                                : recipeOf(settings).firstWeights(run.architecture->weightShapes(),
                                                                  generatorFrom({settings.seed, Stream::Weights}));
    if (!run.state && run.architecture->boundsT()) { // each class starts at its own corner of the simplex
        parameters.at("decoder.0.weight").detach().zero_().fill_diagonal_(1);
    }
    for (auto& [name, values] : parameters) {
        values = values.detach().clone().to(device).requires_grad_();
    }
    return parameters;
}

// Threads on whole tasks beat threads inside small products. Only those that the tasks cannot keep busy go inside.
int taskThreads(const Settings& settings, at::Device device) {
    return device.is_cpu() && settings.has(Needs::S) ? std::min(settings.threads, mostTaskThreads) : 1;
}

class TorchTrainer final : public Trainer {
public:
    TorchTrainer(const Run& run, const Dataset& data, at::Device device)
        : m_outline{.architecture = run.architecture, .data = run.data},
          m_networks(run, trainableParameters(run, device)),
          m_adam(m_networks.parameters, run.state ? run.state->optimiser : Arrays()),
          m_batches(m_networks, data, device), m_probeSamples(probeSamplesOf(m_networks, data)), m_step(run.step()),
          m_nextBatch(m_batches.batch(m_step)),
          m_map(run.architecture->hasMap() ? std::make_unique<ClassMap>(m_networks, m_batches.classSizes()) : nullptr),
          m_trained(m_networks, m_map.get()),
          m_threadsInATask(std::max(m_networks.settings.threads / mostTaskThreads, 1)),
          m_pool(taskThreads(m_networks.settings, device), [this] { useThreads(m_threadsInATask); }) {
        if (m_map && !run.state) {
            m_map->reset(generatorFrom({m_networks.settings.seed, Stream::Weights, 1}));
        }
    }

    void update(const Schedule& schedule) override {
        useThreads(m_threadsInATask);
        const Batch batch = std::move(m_nextBatch);
        const Recipe& recipe = recipeOf(m_networks.settings);
        const StepInfo info{*m_networks.architecture, schedule, batch, trainsCritic(m_outline, schedule.settings)};
        const auto run = [&](std::vector<ThreadPool::Task> tasks) {
            tasks.push_back({[&] { m_nextBatch = m_batches.batch(m_step + 1); }});
            m_pool.run(tasks);
        };
        differentiate(recipe.objective(info), info, m_trained, run,
                      [&](const std::string& name, const Parameters& gradients, int round) {
                          const Network& network = m_networks.architecture->networks.at(name);
                          const bool isConstant = recipe.hasConstantRate || network.role == Network::Role::Estimator;
                          const double share = isConstant ? 1 : schedule.rateShare(network.lastShare);
                          const double base = network.role == Network::Role::Model ? schedule.settings.learningRate : 1;
                          m_adam.update(gradients, base * network.rate * share,
                                        std::int64_t{m_step} * network.updatesInAStep + round, network.momentum,
                                        network.squareMomentum);
                      });
        ++m_step;
    }

    // On the CPU, so that the metrics of a state do not depend on where it was trained.
    [[nodiscard]] Metrics measure(const Samples& heldOut) override {
        useThreads(m_threadsInATask);
        Networks frozen = m_networks;
        for (auto& [name, values] : frozen.parameters) {
            values = values.detach().cpu();
        }
        Metrics metrics = measureLive(frozen, heldOut, m_probeSamples, m_pool);
        metrics.step = m_step;
        return metrics;
    }

    [[nodiscard]] State state() const override {
        State state{m_step, {}, m_adam.save()};
        for (const auto& [name, values] : m_networks.parameters) {
            state.weights[name] = toArray(values.detach().clone());
        }
        return state;
    }

    [[nodiscard]] State snapshot() const override {
        State state{m_step, {}, {}};
        for (const auto& [name, shape] : m_networks.architecture->snapshotShapes()) {
            const Tensor values = m_networks.parameters.at(name).detach();
            const Tensor largest = values.abs().view({scaleShapeOf(shape).front(), -1}).amax(1);
            const Tensor scale = (largest / (snapshotZero - 1)).clamp_min(1e-30).view(scaleShapeOf(shape));
            state.weights[name] = toArray((values / scale).add_(snapshotZero + 0.5).to(at::kByte));
            state.weights[name + snapshotScale] = toArray(scale);
        }
        return state;
    }

private:
    Run m_outline; // its networks and its data, with none of its weights
    Networks m_networks;
    Adam m_adam;
    BatchSource m_batches;
    Samples m_probeSamples;
    int m_step;
    Batch m_nextBatch;
    std::unique_ptr<ClassMap> m_map;
    TrainedNetworks m_trained;
    int m_threadsInATask;
    ThreadPool m_pool;
};

} // namespace

std::unique_ptr<Trainer> makeTrainer(const Run& run, const Dataset& data, at::Device device) {
    return std::make_unique<TorchTrainer>(run, data, device);
}

} // namespace disenib
