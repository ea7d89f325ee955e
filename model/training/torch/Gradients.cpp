#include "model/training/torch/Gradients.h"

#include <torch/csrc/autograd/autograd.h>

namespace disenib {
namespace {

// The tasks of one step. Each writes only its own entries, and reads those of tasks that it comes after.
class StepTasks {
public:
    StepTasks(Step& step, const ApplyGradients& apply)
        : m_step(step), m_apply(apply), m_objective(recipeOf(step.networks.settings).objective(step)) {
        for (const auto& [name, network] : step.networks.architecture->networks) {
            m_networks[name].learnsFromTerms = network.role == Network::Role::Model && step.isLearning(name);
            m_networks[name].weights = m_networks[name].learnsFromTerms ? weightsOf(step.networks, name) : Parameters();
        }
        std::erase_if(m_objective.terms, [this](const Term& term) {
            return term.weight == 0 || std::ranges::none_of(term.networks, [this](const std::string& name) {
                       return m_networks.at(name).learnsFromTerms;
                   });
        });
        std::ranges::for_each(m_objective.encoders, [this](const Encoder& encoder) { addEncoder(encoder); });
        m_termGradients.resize(m_objective.terms.size());
        for (std::size_t term = 0; term < m_objective.terms.size(); ++term) {
            addTerm(term);
        }
        // Long tasks start first, and short ones fill the gaps at the end.
        std::ranges::for_each(m_objective.estimators, [this](const Estimator& estimator) { addEstimator(estimator); });
        std::ranges::for_each(m_objective.encoders, [this](const Encoder& encoder) { addUpdate(encoder.network); });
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
        Parameters weights;                  // if it does
        std::optional<std::size_t> encoding; // an encoder's forward task
        Parameters codes;                    // its outputs, with their graph
        Parameters leaves;                   // the same values, as the terms see them
        std::vector<std::size_t> readers;    // the tasks that its update waits for
    };

    // Adds a task after the encoders among `networks`.
    ThreadPool::Task& addReader(const std::vector<std::string>& networks, bool holdsEncoders,
                                std::function<void()> work) {
        ThreadPool::Task task{std::move(work)};
        for (const std::string& name : networks) {
            NetworkState& network = m_networks.at(name);
            if (network.encoding) {
                task.after.push_back(*network.encoding);
            }
            if (holdsEncoders || !network.encoding) {
                network.readers.push_back(m_tasks.size());
            }
        }
        return m_tasks.emplace_back(std::move(task));
    }

    void addEncoder(const Encoder& encoder) {
        NetworkState& network = m_networks.at(encoder.network);
        network.encoding = m_tasks.size();
        m_tasks.push_back({[&network, &encoder] {
            const at::AutoGradMode recording(network.learnsFromTerms);
            encoder.encode();
            for (const auto& [key, code] : encoder.outputs) {
                if (code->requires_grad()) {
                    network.codes[key] = *code;
                    network.leaves[key] = *code = code->detach().requires_grad_();
                }
            }
        }});
    }

    void addTerm(std::size_t index) {
        const Term& term = m_objective.terms[index];
        addReader(term.networks, true, [this, &term, index] {
            Parameters inputs;
            for (const std::string& name : term.networks) {
                const NetworkState& network = m_networks.at(name);
                inputs.insert(network.weights.begin(), network.weights.end());
                inputs.insert(network.leaves.begin(), network.leaves.end());
            }
            const Tensor loss = term.loss();
            m_termGradients[index] = gradientsOf({loss}, inputs, {at::scalar_tensor(term.weight, loss.options())});
        });
    }

    void addEstimator(const Estimator& estimator) {
        const std::string& name = estimator.networks.front();
        const std::vector<std::size_t> readers = m_networks.at(name).readers;
        ThreadPool::Task& task = addReader(estimator.networks, false, [this, &estimator, &name] {
            for (int round = 1; round <= m_step.networks.architecture->networks.at(name).updatesInAStep; ++round) {
                m_apply(name, estimator.gradients(round), round);
            }
        });
        task.after.insert(task.after.end(), readers.begin(), readers.end());
    }

    void addUpdate(const std::string& name) {
        if (m_networks.at(name).learnsFromTerms) {
            m_tasks.push_back({[this, name] { m_apply(name, totalGradients(name), 1); }, m_networks.at(name).readers});
        }
    }

    // The sum over the terms, and for an encoder the chain rule from its codes on.
    [[nodiscard]] Parameters totalGradients(const std::string& name) const {
        const NetworkState& network = m_networks.at(name);
        Parameters sums;
        const auto add = [&](const Parameters& gradients) {
            for (const auto& [key, gradient] : gradients) {
                if (network.weights.contains(key) || network.codes.contains(key)) {
                    sums[key] = sums.contains(key) ? sums[key] + gradient : gradient;
                }
            }
        };
        for (std::size_t term = 0; term < m_termGradients.size(); ++term) {
            if (std::ranges::count(m_objective.terms[term].networks, name) > 0) {
                add(m_termGradients[term]);
            }
        }
        std::vector<Tensor> codes;
        std::vector<Tensor> ofCodes;
        for (const auto& [key, code] : network.codes) {
            if (auto sum = sums.extract(key)) {
                codes.push_back(code);
                ofCodes.push_back(sum.mapped());
            }
        }
        add(codes.empty() ? Parameters() : gradientsOf(codes, network.weights, ofCodes));
        return sums;
    }

    Step& m_step;
    const ApplyGradients& m_apply;
    Objective m_objective;
    std::map<std::string, NetworkState> m_networks;
    std::vector<Parameters> m_termGradients;
    std::vector<ThreadPool::Task> m_tasks;
};

} // namespace

void differentiate(Step& step, const RunTasks& run, const ApplyGradients& apply) {
    run(StepTasks(step, apply).tasks());
}

Parameters weightsOf(const Networks& networks, const std::string& network) {
    Parameters weights;
    std::ranges::for_each(networks.architecture->networks.at(network).shapes(),
                          [&](const auto& entry) { weights[entry.first] = networks.parameters.at(entry.first); });
    return weights;
}

Parameters gradientsOf(const std::vector<Tensor>& outputs, const Parameters& inputs,
                       const std::vector<Tensor>& weights) {
    std::vector<Tensor> tensors;
    std::ranges::transform(inputs, std::back_inserter(tensors), &Parameters::value_type::second);
    const std::vector<Tensor> found = torch::autograd::grad(outputs, tensors, weights, false, false, true);
    Parameters gradients;
    for (auto gradient = found.begin(); const auto& [name, input] : inputs) {
        if (const Tensor& next = *gradient++; next.defined()) {
            gradients[name] = next;
        }
    }
    return gradients;
}

} // namespace disenib
