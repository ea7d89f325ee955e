#include "model/training/torch/TorchTrainer.h"

#include "model/core/Ways.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/methods/Components.h"
#include "model/training/ActiveNetworks.h"
#include "model/training/NewRun.h"
#include "model/training/torch/Adam.h"
#include "model/training/torch/BatchSource.h"
#include "model/training/torch/Gradients.h"

// One step of training: take a batch, ask the method for its objective, differentiate it, and let Adam move the
// weights.
namespace disenib {
namespace {

Parameters weightsFromSeed(const Run& run) {
    const Settings& settings = run.plan.initial();
    const at::Generator generator = generatorFrom({settings.seed, Stream::Weights});
    Parameters parameters = recipeOf(settings).firstWeights(run.architecture->weightShapes(), generator);
    if (run.architecture->boundsT()) { // each class starts at its own corner of the simplex
        parameters.at(std::string(Net::decoder) + ".0.weight").detach().zero_().fill_diagonal_(1);
    }
    return parameters;
}

// They are copies, because a run's arrays must never change.
Parameters trainableParameters(const Run& run, at::Device device) {
    Parameters parameters = run.state ? frozenParameters(*run.state) : weightsFromSeed(run);
    for (auto& [name, values] : parameters) {
        values = values.detach().clone().to(device).requires_grad_();
    }
    return parameters;
}

// Null for a run that has none.
std::unique_ptr<ClassMap> classMapFor(const Networks& networks, const BatchSource& batches) {
    if (!networks.architecture->hasMap()) {
        return nullptr;
    }
    return std::make_unique<ClassMap>(networks, batches.classSizes());
}

// Threads on whole tasks beat threads inside small products. Only those that the tasks cannot keep busy go inside.
int taskThreads(const Settings& settings, at::Device device) {
    if (!device.is_cpu() || !settings.has(Needs::S)) {
        return 1;
    }
    return std::min(settings.threads, mostTaskThreads);
}

int threadsInATask(const Settings& settings) {
    return std::max(settings.threads / mostTaskThreads, 1);
}

double learningRateOf(const std::string& name, const Network& network, const Schedule& schedule, int step,
                      const Recipe& recipe) {
    double rate = network.rate;
    if (network.role == Network::Role::Model) {
        rate *= schedule.settings.learningRate;
    }
    if (network.role != Network::Role::Estimator || name.ends_with(Net::probe)) {
        rate *= recipe.rateShare != nullptr ? recipe.rateShare(step) : schedule.rateShare(network.lastShare);
    }
    return rate;
}

class TorchTrainer final : public Trainer {
public:
    TorchTrainer(const Run& run, const Dataset& data, at::Device device)
        : m_outline{.architecture = run.architecture, .data = run.data}, m_recipe(recipeOf(run.plan.initial())),
          m_networks(run, trainableParameters(run, device)),
          m_adam(m_networks.parameters, run.state ? run.state->optimiser : Arrays()),
          m_batches(m_networks, data, device), m_step(run.step()), m_nextBatch(m_batches.batch(m_step)),
          m_map(classMapFor(m_networks, m_batches)), m_trained(m_networks, m_map.get()),
          m_threadsInATask(threadsInATask(m_networks.settings)),
          m_pool(taskThreads(m_networks.settings, device), [this] { useThreads(m_threadsInATask); }) {
        if (run.state) {
            return;
        }
        useThreads(m_threadsInATask);
        fitComponents(m_networks, m_nextBatch);
        if (m_map) {
            m_map->initialise(generatorFrom({m_networks.settings.seed, Stream::Weights, 1}));
        }
    }

    void update(const Schedule& schedule) override {
        useThreads(m_threadsInATask);
        const Batch batch = std::move(m_nextBatch);
        const StepInfo info{*m_networks.architecture, schedule, batch, trainsCritic(m_outline, schedule.settings)};
        const auto run = [this](std::vector<ThreadPool::Task> tasks) { runBesideNextBatch(std::move(tasks)); };
        const auto apply = [&](const std::string& network, const Parameters& gradients, int round) {
            moveWeights(network, gradients, round, schedule);
        };
        differentiate(m_recipe.objective(info), info, m_trained, run, apply);
        ++m_step;
        m_isAtEnd = m_step == schedule.settings.steps;
    }

    // On the CPU, so that the metrics of a state do not depend on where it was trained.
    [[nodiscard]] Metrics measure(const Samples& heldOut) override {
        useThreads(m_threadsInATask);
        Networks frozen = m_networks;
        for (auto& [name, values] : frozen.parameters) {
            values = values.detach().cpu();
        }
        Metrics metrics = measureLive(frozen, heldOut, m_isAtEnd ? Effort::LastPoint : Effort::Usual, m_pool);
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
        return {m_step, snapshotWeights(m_networks.parameters, m_networks.architecture->snapshotShapes()), {}};
    }

private:
    void runBesideNextBatch(std::vector<ThreadPool::Task> tasks) {
        tasks.push_back({[this] { m_nextBatch = m_batches.batch(m_step + 1); }});
        m_pool.run(tasks);
    }

    // Any of the pool's threads may call it.
    void moveWeights(const std::string& name, const Parameters& gradients, int round, const Schedule& schedule) const {
        const Network& network = m_networks.architecture->networks.at(name);
        const std::int64_t updateCount = std::int64_t{m_step} * network.updatesInAStep + round;
        m_adam.update(gradients, learningRateOf(name, network, schedule, m_step, m_recipe), updateCount,
                      network.momentum, network.squareMomentum);
    }

    Run m_outline; // its networks and its data, with none of its weights
    const Recipe& m_recipe;
    Networks m_networks;
    Adam m_adam;
    BatchSource m_batches;
    int m_step;
    bool m_isAtEnd = false;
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
