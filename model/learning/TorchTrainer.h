#pragma once

#include "model/core/Batches.h"
#include "model/core/Crew.h"
#include "model/core/Engine.h"
#include "model/learning/Adam.h"

#include <list>

namespace disenib {

// What the methods share: the weights, the data, E_t and D, and the measurements. A method adds its update.
// An update never reads a value back from the device, so a GPU is never waited for.
class TorchTrainer : public Trainer {
public:
    [[nodiscard]] Metrics measure(const ImageSet& heldOut) final;
    [[nodiscard]] State state() const final;
    [[nodiscard]] State snapshot() const final;

protected:
    struct Batch {
        Tensor pixels;           // U8 [B, height, width, channels]
        Tensor y;                // I64 [B]
        Random random;           // for the placements
        at::Generator generator; // for all other draws, which the owning thread makes in a fixed order
        Tensor attackStart;      // undefined without adversarial training
        Tensor scrambling;       // an order of the pixels, at the steps that train on outliers
    };

    TorchTrainer(const Run& run, const Dataset& data, at::Device device);

    // Begins a step.
    Batch nextBatch();
    // The batch as E_t sees it, [B, pixels]: moved at random, and with adversarial training half of it attacked.
    [[nodiscard]] Tensor imagesForT(const Batch& batch) const;
    // D's cross-entropy. With a direct term it leaves the attacked images to that, so that D's confidence suits real
    // ones.
    [[nodiscard]] Tensor crossEntropy(const Tensor& logits, const Batch& batch) const;
    [[nodiscard]] Tensor withDirectTerm(const Tensor& loss, const Posterior& q, const Batch& batch) const;
    [[nodiscard]] Tensor gaussian(const Batch& batch, int size) const; // [B, size]
    // The trainer keeps it, and saves its state.
    Adam& addAdam(const std::vector<Adam::Group>& groups);

    const Settings m_initial;
    const Architecture m_architecture;
    const at::Device m_device;
    const Parameters m_parameters;
    const Predictor m_predictor;
    int m_step;
    Crew m_crew;

private:
    bool m_isDirect;
    StatePtr m_start; // owns the optimisers' saved state
    ImageSet m_train; // owns the memory of the two tensors, on the CPU
    Tensor m_pixels;
    Tensor m_labels;
    BatchOrder m_order;
    std::list<Adam> m_optimisers;
};

// The calling thread owns the result.
std::unique_ptr<Trainer> makeDisenIbTrainer(const Run& run, const Dataset& data, at::Device device);
std::unique_ptr<Trainer> makeLagrangianTrainer(const Run& run, const Dataset& data, at::Device device);

} // namespace disenib
