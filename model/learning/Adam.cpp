#include "model/learning/Adam.h"

#include <torch/csrc/autograd/autograd.h>

namespace disenib {
namespace {

constexpr float epsilon = 1e-8F;

struct Factors {
    float beta1;
    float stepSize;    // the rate over m's bias correction
    float vCorrection; // one over the root of v's
};

#ifdef __x86_64__
__attribute__((target_clones("avx2", "default")))
#endif
void adamPass(std::int64_t size, float* weight, float* m, float* v, const float* gradient, Factors factors) {
#pragma omp simd
    for (std::int64_t i = 0; i < size; ++i) {
        m[i] += (1 - factors.beta1) * (gradient[i] - m[i]);
        v[i] += static_cast<float>(1 - Adam::beta2) * (gradient[i] * gradient[i] - v[i]);
        weight[i] -= factors.stepSize * m[i] / (std::sqrt(v[i]) * factors.vCorrection + epsilon);
    }
}

} // namespace

Adam::Adam(const Parameters& parameters, const std::vector<Group>& groups, const Arrays& saved) {
    for (const Group& group : groups) {
        for (const auto& entry : parameters) {
            const auto moment = [&](const char* prefix) {
                return saved.empty() ? at::zeros(entry.second.sizes()) : view(saved.at(prefix + entry.first)).clone();
            };
            if (entry.first.starts_with(group.prefix)) {
                m_parameters.push_back(entry.second);
                m_slots.push_back({entry.first, group, moment(firstMoment), moment(secondMoment)});
            }
        }
    }
}

void Adam::minimise(const Tensor& loss, double rate, std::int64_t count) {
    const std::vector<Tensor> gradients = torch::autograd::grad({loss}, m_parameters);
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const Slot& slot = m_slots[i];
        const Tensor gradient = gradients[i].contiguous();
        const Factors factors{static_cast<float>(slot.group.beta1),
                              static_cast<float>(rate * slot.group.rateScale / (1 - std::pow(slot.group.beta1, count))),
                              static_cast<float>(1 / std::sqrt(1 - std::pow(beta2, count)))};
        adamPass(gradient.numel(), m_parameters[i].data_ptr<float>(), slot.m.data_ptr<float>(),
                 slot.v.data_ptr<float>(), gradient.data_ptr<float>(), factors);
    }
}

void Adam::save(Arrays& arrays) const {
    for (const Slot& slot : m_slots) {
        arrays[firstMoment + slot.name] = toArray(slot.m.clone());
        arrays[secondMoment + slot.name] = toArray(slot.v.clone());
    }
}

} // namespace disenib
