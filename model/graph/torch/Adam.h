#pragma once

#include "model/graph/torch/Parameters.h"

// The optimiser.
namespace disenib {

// Adam in one pass over each tensor. LibTorch's own makes about ten, which would cost more than the
// networks do, and keeps its state where a run file cannot name it.
class Adam {
public:
    // `saved` holds what save() wrote, or nothing for a fresh start.
    explicit Adam(Parameters parameters, const Arrays& saved = {});

    // Moves the parameters that `gradients` names. `count` numbers their updates from 1. Threads may move different
    // parameters at the same time.
    void update(const Parameters& gradients, double rate, std::int64_t count, double beta1 = 0.9,
                double beta2 = 0.99) const;
    [[nodiscard]] Arrays save() const;

private:
    Parameters m_parameters;
    Parameters m_moments;
};

} // namespace disenib
