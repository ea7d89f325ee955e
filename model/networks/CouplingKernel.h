#pragma once

#include "model/graph/MapGraph.h"
#include "model/graph/torch/GraphRunner.h"
#include "model/kernels/Lanes.h"

// One affine coupling of the class map, on the CPU.
namespace disenib {

// A small network reads the given dimensions, and scales and shifts the moved ones. Each class has hidden units of its
// own. `x` has a lane for each dimension, and all its codes are of the class `label`.
struct CouplingKernel {
    // The places in `weights` and `gradients`, and the endings of those weights' names.
    enum WeightPlace : std::uint8_t { HiddenWeight, HiddenBias, OutputWeight, OutputBias, WeightCount };
    static constexpr std::array<const char*, WeightCount> endings{".0.weight", ".0.bias", ".2.weight", ".2.bias"};

    // For codes of `size` dimensions. Throws if the weights do not fit.
    CouplingKernel(Coupling description, const Parameters& parameters, std::int64_t classCount, std::int64_t size);

    void forward(Lanes& x, int label);
    void inverse(Lanes& x, int label);
    // After forward(): takes `x` and its gradient `ofX` back to before the coupling, and adds to `gradients`. The loss
    // also has the coupling's -log det.
    void backward(Lanes& x, Lanes& ofX, int label);

    Coupling coupling;
    // [classes * width, given], [classes * width], [2 * moved, classes * width] and [2 * moved]
    std::array<Tensor, WeightCount> weights;
    std::array<float*, WeightCount> gradients{}; // into memory that the caller owns
    Lanes before;                                // the moved dimensions, as they came in
    Lanes hidden;
    Lanes outputs; // r for each moved dimension, and then the shifts. backward() replaces them with their gradients.
};

} // namespace disenib
