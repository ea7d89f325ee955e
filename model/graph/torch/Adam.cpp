#include "model/graph/torch/Adam.h"

#include "model/kernels/Kernels.h"

// Adam's update, as a kernel and in its plain form. m and v are the running means of the gradient and its square.
namespace disenib {
namespace {

constexpr float adamEpsilon = 1e-8F;

struct AdamFactors {
    float beta1;
    float squareShare; // 1 - beta2
    float stepSize;    // the rate over m's bias correction
    float vCorrection; // one over the root of v's
};

FOR_EACH_PROCESSOR void adamPass(std::int64_t size, float* weight, float* m, float* v, const float* gradient,
                                 AdamFactors factors) {
#pragma omp simd
    for (std::int64_t i = 0; i < size; ++i) {
        m[i] += (1 - factors.beta1) * (gradient[i] - m[i]);
        v[i] += factors.squareShare * (gradient[i] * gradient[i] - v[i]);
        weight[i] -= factors.stepSize * m[i] / (std::sqrt(v[i]) * factors.vCorrection + adamEpsilon);
    }
}

// The same, for other devices.
void plainAdamPass(const Tensor& weight, const Tensor& m, const Tensor& v, const Tensor& gradient,
                   AdamFactors factors) {
    m.lerp_(gradient, 1 - factors.beta1);
    v.lerp_(gradient.square(), factors.squareShare);
    weight.detach().addcdiv_(m, v.sqrt().mul_(factors.vCorrection).add_(adamEpsilon), -factors.stepSize);
}

} // namespace

Adam::Adam(Parameters parameters, const Arrays& saved) : m_parameters(std::move(parameters)) {
    std::erase_if(m_parameters, [](const auto& entry) { return !isTrained(entry.first); });
    for (const auto& [name, values] : m_parameters) {
        for (const std::string& key : {firstMoment + name, secondMoment + name}) {
            m_moments[key] = at::zeros_like(values);
            if (!saved.empty()) {
                m_moments[key].copy_(view(saved.at(key)));
            }
        }
    }
}

void Adam::update(const Parameters& gradients, double rate, std::int64_t count, double beta1, double beta2) const {
    const AdamFactors factors{.beta1 = static_cast<float>(beta1),
                              .squareShare = static_cast<float>(1 - beta2),
                              .stepSize = static_cast<float>(rate / (1 - std::pow(beta1, count))),
                              .vCorrection = static_cast<float>(1 / std::sqrt(1 - std::pow(beta2, count)))};
    for (const auto& [name, gradient] : gradients) {
        const Tensor& weight = m_parameters.at(name);
        const Tensor& m = m_moments.at(firstMoment + name);
        const Tensor& v = m_moments.at(secondMoment + name);
        if (usesKernel(Kernel::Adam, gradient)) {
            adamPass(weight.numel(), weight.data_ptr<float>(), m.data_ptr<float>(), v.data_ptr<float>(),
                     gradient.contiguous().data_ptr<float>(), factors);
        } else {
            plainAdamPass(weight, m, v, gradient, factors);
        }
    }
}

Arrays Adam::save() const {
    Arrays arrays;
    for (const auto& [name, values] : m_moments) {
        arrays[name] = toArray(values.clone());
    }
    return arrays;
}

} // namespace disenib
