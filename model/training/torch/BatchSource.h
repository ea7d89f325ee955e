#pragma once

#include "model/core/Sampling.h"
#include "model/methods/Recipe.h"
#include "model/networks/Networks.h"

// Makes the batch of each step.
namespace disenib {

// It holds the training samples on the device. One task at a time may call it, and it must outlive its batches.
class BatchSource {
public:
    BatchSource(const Networks& networks, const Dataset& data, at::Device device);

    [[nodiscard]] Batch batch(int step);
    [[nodiscard]] std::vector<int> classSizes() const { return m_originals.classCounts(m_classCount); }
    [[nodiscard]] const Samples& originals() const { return m_originals; }

private:
    [[nodiscard]] Tensor rowsAt(int step, const at::Generator& generator);
    [[nodiscard]] Tensor otherInputs(int step, std::int64_t count) const;
    [[nodiscard]] Tensor onDevice(const Tensor& values) const { return sendTo(m_inputs.device(), values); }

    const Networks& m_networks;
    int m_classCount;
    Samples m_originals;
    Samples m_samples; // the originals, and then any copies of them. On the CPU, the tensors share its memory.
    Tensor m_inputs;
    Tensor m_labels;
    Tensor m_y;
    Tensor m_traits;
    BatchOrder m_order;
};

} // namespace disenib
