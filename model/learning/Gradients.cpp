#include "model/learning/Gradients.h"

#include <torch/csrc/autograd/autograd.h>

namespace disenib {
namespace {

// The tasks of one step. Each writes only its own entries, and reads those of tasks that it comes after.
class StepTasks {
public:
    StepTasks(Step& step, const ApplyGradients& apply) : m_step(step), m_apply(apply), m_objective(objectiveOf(step)) {
        BatchCodes& z = step.codes;
        for (const auto& [name, network] : step.networks.architecture.networks) {
            for (const auto& [key, shape] : network.shapes()) {
                m_networks[name].weights[key] = step.networks.parameters.at(key);
            }
        }
        addEncoder("encoder_t", &Step::encodeT,
                   {{"t", &z.t}, {"mean", &z.q.mean}, {"sigma", &z.q.sigma}, {"raw", &z.q.raw}});
        addEncoder("encoder_s", &Step::encodeS, {{"s", &z.s}, {"sMean", &z.sMean}});
        m_termGradients.resize(m_objective.terms.size());
        for (std::size_t term = 0; term < m_objective.terms.size(); ++term) {
            addTerm(term);
        }
        // Long tasks start first, and short ones fill the gaps at the end.
        std::ranges::for_each(m_objective.estimators, [this](const Estimator& estimator) { addEstimator(estimator); });
        for (const char* encoder : {"encoder_t", "encoder_s"}) {
            addUpdate(encoder);
        }
        for (const auto& [name, network] : m_networks) {
            if (!network.encoding && !isEstimator(name)) {
                addUpdate(name);
            }
        }
    }

    [[nodiscard]] const std::vector<ThreadPool::Task>& tasks() const { return m_tasks; }

private:
    struct NetworkState {
        Parameters weights;
        std::optional<std::size_t> encoding; // an encoder's forward task
        Parameters codes;                    // its outputs, with their graph
        Parameters leaves;                   // the same values, as the terms see them
        std::vector<std::size_t> readers;    // the tasks that its update waits for
    };

    [[nodiscard]] bool isEstimator(const std::string& name) const {
        return m_step.networks.architecture.networks.at(name).fixedRate > 0;
    }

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

    void addEncoder(const char* name, void (Step::*encode)(), const std::map<std::string, Tensor*>& outputs) {
        if (!m_networks.contains(name)) {
            return;
        }
        NetworkState& network = m_networks.at(name);
        network.encoding = m_tasks.size();
        m_tasks.push_back({[this, &network, encode, outputs] {
            (m_step.*encode)();
            for (const auto& [key, code] : outputs) {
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
                if (const NetworkState& network = m_networks.at(name); !isEstimator(name)) {
                    inputs.insert(network.weights.begin(), network.weights.end());
                    inputs.insert(network.leaves.begin(), network.leaves.end());
                }
            }
            const Tensor loss = term.loss();
            m_termGradients[index] = gradientsOf({loss}, inputs, {at::scalar_tensor(term.weight, loss.options())});
        });
    }

    void addEstimator(const Estimator& estimator) {
        const std::string& name = estimator.networks.front();
        const std::vector<std::size_t> readers = m_networks.at(name).readers;
        ThreadPool::Task& task = addReader(estimator.networks, false, [this, &estimator, &name] {
            for (int round = 1; round <= m_step.networks.architecture.networks.at(name).updatesInAStep; ++round) {
                m_apply(name, gradientsOf({estimator.loss(round)}, m_networks.at(name).weights), round);
            }
        });
        task.after.insert(task.after.end(), readers.begin(), readers.end());
    }

    void addUpdate(const std::string& name) {
        if (m_networks.contains(name)) {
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
