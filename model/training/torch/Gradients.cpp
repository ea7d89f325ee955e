#include "model/training/torch/Gradients.h"

#include <torch/csrc/autograd/autograd.h>

// The tasks of a step, and the order among them.
namespace disenib {
namespace {

// Each of the codes, under a name that no weight has.
std::array<std::pair<const char*, Tensor*>, 10> membersOf(BatchCodes& codes) {
    return {{{"mean", &codes.q.mean},
             {"sigma", &codes.q.sigma},
             {"raw", &codes.q.raw},
             {"t", &codes.t},
             {"read", &codes.read},
             {"uMean", &codes.uMean},
             {"u", &codes.u},
             {"shownU", &codes.shownU},
             {"otherT", &codes.otherT},
             {"otherU", &codes.otherU}}};
}

void addDefinedCodes(BatchCodes& all, BatchCodes some) {
    const auto targets = membersOf(all);
    const auto sources = membersOf(some);
    for (std::size_t member = 0; member < sources.size(); ++member) {
        if (sources[member].second->defined()) {
            *targets[member].second = *sources[member].second;
        }
    }
}

// The tasks of one step. Each writes only its own entries, and reads those of tasks that it comes after.
class StepTasks {
public:
    StepTasks(Objective objective, const StepInfo& info, const TrainedNetworks& trained, const ApplyGradients& apply)
        : m_objective(std::move(objective)), m_info(info), m_trained(trained), m_apply(apply) {
        for (const auto& [name, network] : info.architecture.networks) {
            m_networks[name].learnsFromTerms = network.role == Network::Role::Model && info.isLearning(name);
        }
        std::erase_if(m_objective.terms, [this](const Term& term) { return !teachesAnything(term); });
        m_termGradients.resize(m_objective.terms.size());

        // Long tasks start first, and short ones fill the gaps at the end.
        for (const Encoder& encoder : m_objective.encoders) {
            addEncoder(encoder);
        }
        for (std::size_t term = 0; term < m_objective.terms.size(); ++term) {
            addTerm(term);
        }
        for (const Estimator& estimator : m_objective.estimators) {
            addEstimator(estimator);
        }
        for (const Encoder& encoder : m_objective.encoders) {
            addUpdate(encoder.network);
        }
        for (const auto& [name, network] : m_networks) {
            if (!network.encoding) {
                addUpdate(name);
            }
        }
    }

    [[nodiscard]] const std::vector<ThreadPool::Task>& tasks() const { return m_tasks; }

private:
    struct NetworkState {
        bool learnsFromTerms = false;
        std::vector<std::size_t> readers; // the tasks that its update waits for

        // Only an encoder has these.
        std::optional<std::size_t> encoding; // its forward task
        Parameters outputs;                  // with their graph
        Parameters leaves;                   // the same values, cut off from it
        BatchCodes codes;                    // as the losses see them, with those leaves
    };

    [[nodiscard]] bool teachesAnything(const Term& term) const {
        const auto learns = [this](const std::string& name) { return m_networks.at(name).learnsFromTerms; };
        return term.weight != 0 && std::ranges::any_of(term.networks, learns);
    }

    // With the weights and the codes of those networks alone.
    [[nodiscard]] Step stepFor(const std::vector<std::string>& names) const {
        Parameters weights;
        BatchCodes codes;
        for (const std::string& name : names) {
            const Parameters& own = m_trained.weights.at(name);
            weights.insert(own.begin(), own.end());
            addDefinedCodes(codes, m_networks.at(name).codes);
        }
        return {m_info, Networks(m_trained.networks, std::move(weights)), codes, m_trained.map};
    }

    // Adds a task after the encoders among `names`. The updates of those networks then wait for it. An encoder's update
    // waits only if the task sends it a gradient.
    ThreadPool::Task& addReader(const std::vector<std::string>& names, bool teachesEncoders,
                                std::function<void()> work) {
        ThreadPool::Task task{std::move(work)};
        for (const std::string& name : names) {
            NetworkState& network = m_networks.at(name);
            if (network.encoding) {
                task.after.push_back(*network.encoding);
            }
            if (teachesEncoders || !network.encoding) {
                network.readers.push_back(m_tasks.size());
            }
        }
        return m_tasks.emplace_back(std::move(task));
    }

    void addEncoder(const Encoder& encoder) {
        m_networks.at(encoder.network).encoding = m_tasks.size();
        m_tasks.push_back({[this, &encoder] { encode(encoder); }});
    }

    // An encoder gets all the weights, because an attack on its input also reads D's.
    void encode(const Encoder& encoder) {
        NetworkState& network = m_networks.at(encoder.network);
        const at::AutoGradMode recording(network.learnsFromTerms);
        network.codes = encoder.encode({m_info, m_trained.networks, {}, m_trained.map});
        for (const auto& [key, code] : membersOf(network.codes)) {
            if (code->defined() && code->requires_grad()) {
                network.outputs[key] = *code;
                *code = code->detach().requires_grad_();
                network.leaves[key] = *code;
            }
        }
    }

    void addTerm(std::size_t index) {
        const Term& term = m_objective.terms[index];
        addReader(term.networks, true, [this, &term, index] { m_termGradients[index] = gradientsOfTerm(term); });
    }

    [[nodiscard]] Parameters gradientsOfTerm(const Term& term) const {
        Parameters inputs;
        for (const std::string& name : term.networks) {
            const NetworkState& network = m_networks.at(name);
            if (network.learnsFromTerms) {
                inputs.insert(m_trained.weights.at(name).begin(), m_trained.weights.at(name).end());
                inputs.insert(network.leaves.begin(), network.leaves.end());
            }
        }
        const Tensor loss = term.loss(stepFor(term.networks));
        return gradientsOf({loss}, inputs, {at::scalar_tensor(term.weight, loss.options())});
    }

    // It changes its own network, and so comes after the terms that read it.
    void addEstimator(const Estimator& estimator) {
        const std::string& name = estimator.networks.front();
        const std::vector<std::size_t> readers = m_networks.at(name).readers;
        ThreadPool::Task& task = addReader(estimator.networks, false, [this, &estimator, &name] {
            const Step step = stepFor(estimator.networks);
            for (int round = 1; round <= m_info.architecture.networks.at(name).updatesInAStep; ++round) {
                m_apply(name, estimator.gradients(step, round), round);
            }
        });
        task.after.insert(task.after.end(), readers.begin(), readers.end());
    }

    void addUpdate(const std::string& name) {
        if (m_networks.at(name).learnsFromTerms) {
            m_tasks.push_back({[this, name] { m_apply(name, totalGradients(name), 1); }, m_networks.at(name).readers});
        }
    }

    // Adds those of `gradients` that belong to the network.
    void accumulate(Parameters& sums, const Parameters& gradients, const std::string& name) const {
        for (const auto& [key, gradient] : gradients) {
            if (m_trained.weights.at(name).contains(key) || m_networks.at(name).outputs.contains(key)) {
                sums[key] = sums.contains(key) ? sums[key] + gradient : gradient;
            }
        }
    }

    // The sum over the terms, and for an encoder the chain rule from its codes on.
    [[nodiscard]] Parameters totalGradients(const std::string& name) const {
        Parameters sums;
        for (std::size_t term = 0; term < m_termGradients.size(); ++term) {
            if (std::ranges::count(m_objective.terms[term].networks, name) > 0) {
                accumulate(sums, m_termGradients[term], name);
            }
        }
        std::vector<Tensor> codes;
        std::vector<Tensor> ofCodes;
        for (const auto& [key, code] : m_networks.at(name).outputs) {
            if (sums.contains(key)) {
                codes.push_back(code);
                ofCodes.push_back(sums.at(key));
                sums.erase(key);
            }
        }
        if (!codes.empty()) {
            accumulate(sums, gradientsOf(codes, m_trained.weights.at(name), ofCodes), name);
        }
        return sums;
    }

    Objective m_objective;
    const StepInfo& m_info;
    const TrainedNetworks& m_trained;
    const ApplyGradients& m_apply;
    std::map<std::string, NetworkState> m_networks;
    std::vector<Parameters> m_termGradients;
    std::vector<ThreadPool::Task> m_tasks;
};

} // namespace

TrainedNetworks::TrainedNetworks(const Networks& all, const ClassMap* classMap) : networks(all), map(classMap) {
    for (const auto& [name, network] : all.architecture->networks) {
        weights[name] = weightsOf(all, name);
    }
}

void differentiate(Objective objective, const StepInfo& info, const TrainedNetworks& trained, const RunTasks& run,
                   const ApplyGradients& apply) {
    StepTasks step(std::move(objective), info, trained, apply);
    run(step.tasks());
}

Parameters weightsOf(const Networks& networks, const std::string& network) {
    Parameters weights;
    for (const auto& [name, shape] : networks.architecture->networks.at(network).shapes()) {
        weights[name] = networks.parameters.at(name);
    }
    return weights;
}

Parameters gradientsOf(const std::vector<Tensor>& outputs, const Parameters& inputs,
                       const std::vector<Tensor>& weights) {
    std::vector<Tensor> tensors;
    for (const auto& [name, input] : inputs) {
        tensors.push_back(input);
    }
    const std::vector<Tensor> found = torch::autograd::grad(outputs, tensors, weights, /*retain_graph=*/false,
                                                            /*create_graph=*/false, /*allow_unused=*/true);
    Parameters gradients;
    std::size_t place = 0;
    for (const auto& [name, input] : inputs) {
        if (found[place].defined()) {
            gradients[name] = found[place];
        }
        ++place;
    }
    return gradients;
}

} // namespace disenib
