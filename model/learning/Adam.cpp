#include "model/learning/Adam.h"

#include <torch/csrc/autograd/autograd.h>

namespace disenib {
namespace {

constexpr float adamEpsilon = 1e-8F;

struct Factors {
    float beta1;
    float stepSize;    // the rate over m's bias correction
    float vCorrection; // one over the root of v's
};

FOR_EACH_PROCESSOR void adamPass(std::int64_t size, float* weight, float* m, float* v, const float* gradient,
                                 Factors factors) {
#pragma omp simd
    for (std::int64_t i = 0; i < size; ++i) {
        m[i] += (1 - factors.beta1) * (gradient[i] - m[i]);
        v[i] += static_cast<float>(1 - Adam::beta2) * (gradient[i] * gradient[i] - v[i]);
        weight[i] -= factors.stepSize * m[i] / (std::sqrt(v[i]) * factors.vCorrection + adamEpsilon);
    }
}

// The same, for other devices.
void plainAdamPass(const Tensor& weight, const Tensor& m, const Tensor& v, const Tensor& gradient, Factors factors) {
    m.lerp_(gradient, 1 - factors.beta1);
    v.lerp_(gradient.square(), 1 - Adam::beta2);
    weight.detach().addcdiv_(m, v.sqrt().mul_(factors.vCorrection).add_(adamEpsilon), -factors.stepSize);
}

} // namespace

Adam::Adam(const Parameters& parameters, const std::vector<Group>& groups, const Arrays& saved) {
    for (const Group& group : groups) {
        for (const auto& entry : parameters) {
            const auto moment = [&](const char* prefix) {
                Tensor values = at::zeros_like(entry.second);
                return saved.empty() ? values : values.copy_(view(saved.at(prefix + entry.first)));
            };
            if (entry.first.starts_with(group.prefix)) {
                m_parameters.push_back(entry.second);
                m_slots.push_back({entry.first, group, moment(firstMoment), moment(secondMoment)});
            }
        }
    }
}

std::vector<Tensor> Adam::minimise(const Tensor& loss, double rate, std::int64_t count, std::vector<Tensor> inputs) {
    inputs.insert(inputs.begin(), m_parameters.begin(), m_parameters.end());
    const std::vector<Tensor> gradients = torch::autograd::grad({loss}, inputs);
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const Slot& slot = m_slots[i];
        const Tensor gradient = gradients[i].contiguous();
        const Factors factors{static_cast<float>(slot.group.beta1),
                              static_cast<float>(rate * slot.group.rateScale / (1 - std::pow(slot.group.beta1, count))),
                              static_cast<float>(1 / std::sqrt(1 - std::pow(beta2, count)))};
        if (gradient.is_cpu() && gradient.scalar_type() == at::kFloat) {
            adamPass(gradient.numel(), m_parameters[i].data_ptr<float>(), slot.m.data_ptr<float>(),
                     slot.v.data_ptr<float>(), gradient.data_ptr<float>(), factors);
        } else {
            plainAdamPass(m_parameters[i], slot.m, slot.v, gradient, factors);
        }
    }
    return {gradients.begin() + std::ssize(m_slots), gradients.end()};
}

void Adam::save(Arrays& arrays) const {
    for (const Slot& slot : m_slots) {
        arrays[firstMoment + slot.name] = toArray(slot.m.clone());
        arrays[secondMoment + slot.name] = toArray(slot.v.clone());
    }
}

} // namespace disenib
