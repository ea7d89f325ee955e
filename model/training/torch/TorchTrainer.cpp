#include "model/training/torch/TorchTrainer.h"

#include "model/graph/torch/Adam.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/methods/Components.h"
#include "model/training/NewRun.h"
#include "model/training/torch/BatchSource.h"

// The training step, TorchTrainer::update(), and the weights and the optimiser that it works on.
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
    Parameters parameters = run.state ? frozenParameters(run.state->weights) : weightsFromSeed(run);
    for (auto& [name, values] : parameters) {
        values = values.detach().clone().to(device).requires_grad_();
    }
    return parameters;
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

// An encoder's codes, cut off from its graph. So each loss can be differentiated by itself, down to the codes, and the
// encoder is then gone through only once.
struct Encoding {
    Encoding() = default;
    explicit Encoding(BatchCodes encoded) : codes(std::move(encoded)) {
        for (const auto& [key, code] : codes.members()) {
            if (code->defined() && code->requires_grad()) {
                outputs[key] = *code;
                *code = code->detach().requires_grad_();
                leaves[key] = *code;
            }
        }
    }

    BatchCodes codes;   // as the losses see them
    Parameters leaves;  // those of them that take gradients
    Parameters outputs; // the same values, with the encoder's graph
};

// Adds those of `gradients` that are of these `variables`.
void accumulate(Parameters& sums, const Parameters& gradients, const Parameters& variables) {
    for (const auto& [key, gradient] : gradients) {
        if (variables.contains(key)) {
            sums[key] = sums.contains(key) ? sums[key] + gradient : gradient;
        }
    }
}

class TorchTrainer final : public Trainer {
public:
    TorchTrainer(const Recipe& recipe, const Run& run, const Dataset& data, at::Device device)
        : m_outline{.architecture = run.architecture, .data = run.data}, m_recipe(recipe),
          m_networks(run, trainableParameters(run, device)),
          m_adam(m_networks.parameters, run.state ? run.state->optimiser : Arrays()),
          m_batches(m_networks, data, device), m_step(run.step()), m_nextBatch(m_batches.batch(m_step)),
          m_threadsInATask(threadsInATask(m_networks.settings)),
          m_pool(taskThreads(m_networks.settings, device), [this] { useThreads(m_threadsInATask); }) {
        for (const auto& [name, network] : run.architecture->networks) {
            m_weights[name] = m_networks.weightsOf(name);
        }
        if (run.architecture->hasMap()) {
            m_map = std::make_unique<ClassMap>(m_networks, m_batches.classSizes());
        }
        if (run.state) {
            return;
        }
        useThreads(m_threadsInATask);
        fitComponents(m_networks, m_nextBatch);
        startAtMeanPictures(m_networks, m_batches.originals());
        if (m_map) {
            m_map->initialise(generatorFrom({m_networks.settings.seed, Stream::Weights, 1}));
        }
    }

    // One step. Read the tasks as if each ran at once: the pool shares them among threads, but keeps that result.
    void update(const Schedule& schedule) override {
        useThreads(m_threadsInATask);
        const Batch batch = std::move(m_nextBatch);
        const Step step{m_outline, schedule, batch, m_networks, {}, m_map.get()};
        const Names encoders = namesIn(m_recipe.encoders);
        const Names learners = networksThatLearn(step);
        std::vector<ThreadPool::Task> tasks;

        // 1. Encode: t = E_t(x) + noise, and u = E_s(x) + noise.
        for (const std::string& name : encoders) {
            Encoding* encoding = &m_encodings[name];
            const auto encode = [&, encoding] {
                const at::AutoGradMode recording(std::ranges::count(learners, name) > 0);
                *encoding = Encoding(m_recipe.encoders.at(name)(step));
            };
            tasks.push_back({.reads = variablesOf(namesIn(m_weights), {}), .writes = {encoding}, .work = encode});
        }

        // 2. Weigh each loss of the objective, and differentiate it by the weights and the codes that it reads.
        std::vector<Loss> losses = m_recipe.objective(m_outline, schedule).activeLosses();
        std::erase_if(losses, [&](const Loss& loss) { return !sharesAny(loss.networks, learners); });
        std::vector<Parameters> gradients(losses.size());
        for (std::size_t index = 0; index < losses.size(); ++index) {
            const Names& names = losses[index].networks;
            const auto differentiate = [&, index] {
                const Tensor value = losses[index].compute(narrowed(step, names, names));
                if (value.defined()) {
                    gradients[index] = gradientsOf({losses[index].weight * value}, learnedBy(names, learners));
                }
            };
            tasks.push_back({.reads = variablesOf(names, names), .writes = {&gradients[index]}, .work = differentiate});
        }

        // 3. The critic and the other estimators each learn from a loss of their own, on the same codes.
        const std::vector<Estimator> estimators =
            m_recipe.estimators ? m_recipe.estimators(step) : std::vector<Estimator>();
        for (const Estimator& estimator : estimators) {
            const std::string& name = estimator.networks.front();
            const auto learn = [&] {
                const Step own = narrowed(step, estimator.networks, encoders);
                for (int round = 1; round <= m_outline.architecture->networks.at(name).updatesInAStep; ++round) {
                    moveWeights(name, estimator.gradients(own, round), round, schedule);
                }
            };
            tasks.push_back(
                {.reads = variablesOf(estimator.networks, encoders), .writes = {&m_weights.at(name)}, .work = learn});
        }

        // 4. Add the losses' gradients up, take those of the codes back through their encoder, and let Adam update.
        for (const std::string& name : learners) {
            std::vector<const Parameters*> ofLosses;
            for (std::size_t index = 0; index < losses.size(); ++index) {
                if (std::ranges::count(losses[index].networks, name) > 0) {
                    ofLosses.push_back(&gradients[index]);
                }
            }
            const auto update = [&, ofLosses] { moveWeights(name, totalGradients(name, ofLosses), 1, schedule); };
            tasks.push_back(
                {.reads = {ofLosses.begin(), ofLosses.end()}, .writes = {&m_weights.at(name)}, .work = update});
        }

        tasks.push_back({.work = [this] { m_nextBatch = m_batches.batch(m_step + 1); }});
        m_pool.run(tasks);
        m_encodings.clear();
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
    using Names = std::vector<std::string>; // of networks

    template <typename Value> static Names namesIn(const std::map<std::string, Value>& byNetwork) {
        Names names;
        for (const auto& [name, value] : byNetwork) {
            names.push_back(name);
        }
        return names;
    }

    static bool sharesAny(const Names& some, const Names& others) {
        return std::ranges::find_first_of(some, others) != some.end();
    }

    // Those that the objective trains at this step. The encoders take longest to update, so they come first.
    [[nodiscard]] Names networksThatLearn(const Step& step) const {
        Names names;
        for (const auto& [name, network] : m_outline.architecture->networks) {
            if (network.role == Network::Role::Model && step.isLearning(name)) {
                names.push_back(name);
            }
        }
        std::ranges::stable_partition(names,
                                      [this](const std::string& name) { return m_recipe.encoders.contains(name); });
        return names;
    }

    // A task gets the weights and the codes of some networks from narrowed(), and tells the pool so by variablesOf().
    [[nodiscard]] Step narrowed(const Step& step, const Names& withWeights, const Names& withCodes) const {
        Step narrow{step.run, step.schedule, step.batch, Networks(m_networks, {}), {}, step.map};
        for (const std::string& name : withWeights) {
            narrow.networks.parameters.insert(m_weights.at(name).begin(), m_weights.at(name).end());
        }
        for (const std::string& name : withCodes) {
            if (m_encodings.contains(name)) {
                narrow.codes.add(m_encodings.at(name).codes);
            }
        }
        return narrow;
    }

    [[nodiscard]] ThreadPool::Variables variablesOf(const Names& withWeights, const Names& withCodes) const {
        ThreadPool::Variables variables;
        for (const std::string& name : withWeights) {
            variables.push_back(&m_weights.at(name));
        }
        for (const std::string& name : withCodes) {
            if (m_encodings.contains(name)) {
                variables.push_back(&m_encodings.at(name));
            }
        }
        return variables;
    }

    // What a loss of these networks is differentiated by: the weights and the codes of those that learn.
    [[nodiscard]] Parameters learnedBy(const Names& names, const Names& learners) const {
        Parameters inputs;
        for (const std::string& name : names) {
            if (std::ranges::count(learners, name) == 0) {
                continue;
            }
            inputs.insert(m_weights.at(name).begin(), m_weights.at(name).end());
            if (m_encodings.contains(name)) {
                inputs.insert(m_encodings.at(name).leaves.begin(), m_encodings.at(name).leaves.end());
            }
        }
        return inputs;
    }

    // Of one network's weights: the sum over the losses, and for an encoder the chain rule from its codes on.
    [[nodiscard]] Parameters totalGradients(const std::string& name,
                                            const std::vector<const Parameters*>& ofLosses) const {
        const Parameters outputs = m_encodings.contains(name) ? m_encodings.at(name).outputs : Parameters();
        Parameters ofWeights;
        Parameters ofCodes;
        for (const Parameters* gradients : ofLosses) {
            accumulate(ofWeights, *gradients, m_weights.at(name));
            accumulate(ofCodes, *gradients, outputs);
        }
        std::vector<Tensor> codes;
        std::vector<Tensor> slopes;
        for (const auto& [key, gradient] : ofCodes) {
            codes.push_back(outputs.at(key));
            slopes.push_back(gradient);
        }
        if (!codes.empty()) {
            accumulate(ofWeights, gradientsOf(codes, m_weights.at(name), slopes), m_weights.at(name));
        }
        return ofWeights;
    }

    // `round` counts an estimator's updates within the step from 1, and is 1 for any other network.
    void moveWeights(const std::string& name, const Parameters& gradients, int round, const Schedule& schedule) const {
        const Network& network = m_networks.architecture->networks.at(name);
        double rate = network.rate;
        if (network.role == Network::Role::Model) {
            rate *= schedule.settings.learningRate;
        }
        if (network.role != Network::Role::Estimator || name.ends_with(Net::probe)) {
            rate *= m_recipe.rateShare != nullptr ? m_recipe.rateShare(m_step) : schedule.rateShare(network.lastShare);
        }
        const std::int64_t updateCount = std::int64_t{m_step} * network.updatesInAStep + round;
        m_adam.update(gradients, rate, updateCount, network.momentum, network.squareMomentum);
    }

    Run m_outline; // its networks and its data, with none of its weights
    const Recipe& m_recipe;
    Networks m_networks;
    std::map<std::string, Parameters> m_weights; // the same, by network
    std::map<std::string, Encoding> m_encodings; // of the current step, by encoder
    Adam m_adam;
    BatchSource m_batches;
    int m_step;
    bool m_isAtEnd = false;
    Batch m_nextBatch;
    std::unique_ptr<ClassMap> m_map; // null for a run that has none
    int m_threadsInATask;
    ThreadPool m_pool;
};

} // namespace

std::unique_ptr<Trainer> makeTrainer(const Recipe& recipe, const Run& run, const Dataset& data, at::Device device) {
    return std::make_unique<TorchTrainer>(recipe, run, data, device);
}

} // namespace disenib
