#pragma once

#include "model/networks/CouplingKernel.h"

// The class map and the gradient of its loss, on the CPU.
namespace disenib {

// It takes a few codes of one class at a time. The graph gives the same, but it runs every class's layers for every
// code, in hundreds of small operations. One thread owns it.
class MapKernel {
public:
    static constexpr int rowCount = laneSize;

    MapKernel(const Parameters& parameters, const std::vector<Coupling>& couplings);

    // Maps up to rowCount `rows` of `codes`, whose first columns are u, to s.
    void forward(const Tensor& codes, std::span<const int> rows, int label);
    // The same, with noise of the deviation `jitter` on the whitened codes.
    void forwardWithJitter(const Tensor& codes, std::span<const int> rows, int label, double jitter, Random& random);
    // From s back to u, with no gradient.
    void inverse(const Tensor& s, std::span<const int> rows, int label);
    // Writes the results of the last of those calls to the same rows of `results`.
    void copyResults(const Tensor& results, std::span<const int> rows) const;

    // Adds the gradient of the last forward pass, which must have had rowCount rows. The first `namedCount` dimensions
    // have sliders.
    void backward(int namedCount);
    // Of the sum over the classes of each one's mean loss, with a very long one shortened. Empty if it is not finite.
    [[nodiscard]] Parameters gradients() const;

private:
    // For each class, weight · x + bias.
    struct ClassAffine {
        ClassAffine(const Parameters& parameters, const std::string& name);
        void apply(Lanes& out, const Lanes& x, int label) const;

        Tensor weight; // [classes * size, size]
        Tensor bias;   // [classes * size]
    };

    void load(const Tensor& codes, std::span<const int> rows);
    void runCouplings(int label);
    void allocateGradients();

    at::Device m_device; // of the weights, and so of their gradients
    ClassAffine m_whitening;
    ClassAffine m_colouring;
    std::vector<CouplingKernel> m_layers;
    Tensor m_gradients; // of all the layers, one after another
    Lanes m_whitened;   // z
    Lanes m_codes;
    int m_label = 0; // of the last forward pass
};

} // namespace disenib
