#pragma once

#include "model/kernels/Tensors.h"

// Inputs for a probe from which a network can read thresholds, as a tree would.
namespace disenib {

// It keeps the inputs that another probe relied on most, and for the first few of those adds a ramp between each two
// quantiles.
class Ramps {
public:
    // `sample` is [rows, inputs], and `reliance` [inputs].
    Ramps(const Tensor& sample, const Tensor& reliance);

    // From [N, inputs] to [N, kept inputs + ramps]. A ramp rises from -0.5 to 0.5.
    Tensor operator()(const Tensor& x) const;

private:
    Tensor m_keptInputs;
    // For each ramp: the input that it reads, the value at which it starts, and its slope.
    Tensor m_sources;
    Tensor m_starts;
    Tensor m_slopes;
};

} // namespace disenib
