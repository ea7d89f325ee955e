#pragma once

#include "model/graph/MapGraph.h"
#include "model/graph/torch/GraphRunner.h"

namespace disenib {

// The class map and the gradient of its loss, for a few codes of one class at a time, on the CPU. The graph gives the
// same, but it runs every class's layers for every code, in hundreds of small operations.
class MapKernel {
public:
    static constexpr int rowCount = 64;

    MapKernel(const Parameters& parameters, const std::vector<Coupling>& couplings);

    // Maps up to rowCount `rows` of `codes`, which start with u, after adding noise of `jitter` to z.
    void forward(const Tensor& codes, std::span<const int> rows, int label, double jitter, Random& random);
    // The same from s back to u, with no noise and no gradient.
    void inverse(const Tensor& s, std::span<const int> rows, int label);
    // Writes the results to those rows of `s`.
    void copyResults(const Tensor& s, std::span<const int> rows) const;
    // Adds the gradient of the last forward(), which must have had all its rows.
    void backward(int namedCount);
    // Of the sum over the classes of each one's mean loss, with a very long one shortened.
    [[nodiscard]] Parameters gradients() const;

    // One value for each code. Every loop runs along one of these, and so vectorises.
    using Lane = std::array<float, rowCount>;

    struct Layer {
        Coupling coupling;
        std::array<Tensor, 4> weights; // of the hidden layer, its bias, of the output layer, and its bias
        std::array<float*, 4> gradients{};
        std::vector<Lane> before; // the moved dimensions, as they came in
        std::vector<Lane> hidden;
        std::vector<Lane> outputs; // r, and then the shifts
    };

private:
    void load(const Tensor& codes, std::span<const int> rows);

    at::Device m_device;
    Tensor m_whitening;
    Tensor m_whiteningBias;
    Tensor m_colouring;
    Tensor m_colouringBias;
    Tensor m_gradients; // of all the layers, one after another
    std::vector<Layer> m_layers;
    std::vector<Lane> m_start; // z
    std::vector<Lane> m_codes;
    int m_label = 0;
};

} // namespace disenib
