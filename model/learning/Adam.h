#pragma once

#include "model/learning/Networks.h"

namespace disenib {

// Adam in one pass over each tensor. LibTorch's own makes about ten, which would cost more than the
// networks do, and keeps its state where a run file cannot name it.
class Adam {
public:
    static constexpr double beta2 = 0.99;

    struct Group {
        std::string prefix; // of the parameters' names
        double beta1 = 0.9;
        double rateScale = 1;
    };

    // `saved` holds what save() wrote, or nothing for a fresh start.
    Adam(const Parameters& parameters, const std::vector<Group>& groups, const Arrays& saved = {});

    // `count` numbers this update from 1. No gradient is computed for any other parameter.
    // Returns the gradient of each of `inputs`, for the networks that made them.
    std::vector<Tensor> minimise(const Tensor& loss, double rate, std::int64_t count, std::vector<Tensor> inputs = {});
    void save(Arrays& arrays) const;

private:
    struct Slot {
        std::string name;
        Group group;
        Tensor m;
        Tensor v;
    };
    std::vector<Tensor> m_parameters;
    std::vector<Slot> m_slots; // one for each parameter
};

} // namespace disenib
