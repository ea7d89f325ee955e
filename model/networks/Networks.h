#pragma once

#include "model/audit/torch/Information.h"
#include "model/graph/torch/Parameters.h"
#include "model/networks/Kinds.h"

// A run's networks as functions of tensors.
namespace disenib {

// A run's architecture with its weights, which it refers to and does not copy. `x` is Input::features(), [N, features].
struct Networks {
    Networks(const Run& run, Parameters weights);
    Networks(const Networks& other, Parameters weights); // the same networks, with other or fewer weights

    [[nodiscard]] Parameters weightsOf(const std::string& network) const;
    // Runs one part of one network.
    [[nodiscard]] Tensor apply(const char* network, const std::vector<Tensor>& inputs,
                               const char* part = "layers") const;

    // E_t, and D, whose outputs are [N, classes], or [N, 1] for a number.
    [[nodiscard]] Posterior encodeT(const Tensor& x) const;
    [[nodiscard]] Tensor decode(const Tensor& t) const;
    // Where the target has classes.
    [[nodiscard]] std::int64_t classCount() const;
    // D at the noiseless t, in doubles, for attacks. Each input's gradient has its true direction but not its length.
    [[nodiscard]] Tensor attackableLogits(const Tensor& x) const;

    // Only a method with s has the rest. E_s gives the code u, [N, s_size], which R paints from.
    [[nodiscard]] Tensor inputsOfS(const Tensor& x) const; // x, or its principal components
    [[nodiscard]] Tensor encodeU(const Tensor& x) const;
    [[nodiscard]] Tensor paint(const Tensor& u, const Tensor& y) const;
    // The class map turns u into the s that is shown, measured and exported. Where a run has no map, s is u.
    // `classes` are indices, [N]. The map gives no gradient.
    [[nodiscard]] Tensor mapToS(const Tensor& u, const Tensor& classes) const;
    // R's picture of s, as it is shown. `y` may also be the classes' shares, [N, classes].
    [[nodiscard]] Tensor reconstruct(const Tensor& s, const Tensor& y) const;

    Settings settings;
    std::shared_ptr<const Architecture> architecture;
    Parameters parameters;
    std::shared_ptr<const Input> input;
    std::shared_ptr<const Target> target;
};

} // namespace disenib
