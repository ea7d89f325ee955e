#pragma once

#include "model/graph/torch/Networks.h"
#include "model/training/Batches.h"

namespace disenib {

// One step's samples and all of its randomness, on the training device. Each draw depends only on the seed and the
// step, so the result does not depend on the order of the step's tasks.
struct Batch {
    int step;
    Tensor x;           // [B, features]
    Tensor y;           // rows of Samples::y(), with indices as I64
    Tensor classes;     // [B, classes], one-hot. For a number they are its quantiles.
    Tensor augmented;   // x, as E_t trains on it
    Tensor attackStart; // [B / 2, features]; undefined without adversarial training
    Tensor scrambling;  // an order of the features, at the steps that train on outliers
    Tensor tNoise;      // [B, t_size], standard normal
    Tensor sNoise;      // [B, s_size], the same
    Tensor traits;      // [B, tied pose dimensions]: standard scores within each row's class
    Tensor blendShares; // [rows, 1] from 0 to 1, at the steps that train R on blends of classes
    int seed = 0;
    std::function<Tensor(std::int64_t count)> otherInputs; // like x, of so many samples that are drawn afresh

    // Further standard normal values. Each use in a step has a `purpose` of its own, from 0 to 31.
    [[nodiscard]] Tensor noise(const Shape& shape, int purpose) const;
};

class BatchSource {
public:
    BatchSource(const Networks& networks, const Dataset& data, at::Device device);

    [[nodiscard]] Batch batch(int step);
    [[nodiscard]] std::vector<int> classSizes() const { return m_originals.classCounts(m_classCount); }

private:
    const Networks& m_networks;
    Samples m_originals;
    Samples m_samples; // owns the memory of the two tensors, on the CPU
    Tensor m_inputs;
    Tensor m_targets;
    Tensor m_numbers; // undefined for classes
    int m_classCount;
    Tensor m_traits;
    BatchOrder m_order;
};

} // namespace disenib
