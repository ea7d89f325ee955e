#pragma once

#include "model/graph/torch/GraphRunner.h"
#include "model/kinds/Kinds.h"

namespace disenib {

// He's initialisation, as leaves that take gradients. Biases and the pose's layer start at 0.
Parameters freshParameters(const Shapes& shapes, const at::Generator& generator);
// A stored state's weights as F32 tensors. They share memory with `state` where they can.
Parameters frozenParameters(const State& state);

// q(t|x), a Gaussian for each input.
struct Posterior {
    Tensor mean;  // [N, t_size]
    Tensor sigma; // the same shape
    Tensor raw;   // the same shape: the mean before any bound

    // Reparameterised, from standard normal noise.
    [[nodiscard]] Tensor sample(const Tensor& noise) const { return at::addcmul(mean, sigma, noise); }
};

// A run's architecture with its weights, which it refers to and does not copy. `x` is Input::features().
struct Networks {
    Networks(const Run& run, Parameters weights);
    Networks(const Networks& other, Parameters weights); // the same networks, with other or fewer weights

    [[nodiscard]] Posterior encodeT(const Tensor& x) const;
    [[nodiscard]] Tensor decode(const Tensor& t) const { return apply(Net::decoder, {t}); }
    // D's outputs, where the target has classes.
    [[nodiscard]] std::int64_t classCount() const {
        return architecture->part(Net::decoder).nodes().back().shape.front();
    }
    // D at the noiseless t, in doubles, for attacks. Each input's gradient has its true direction but not its length.
    [[nodiscard]] Tensor attackableLogits(const Tensor& x) const;

    // Only a method with s has these. E_s gives the code u, which R paints from. The class map turns u into the s that
    // is shown, measured and exported. Where a run has no map, s is u.
    [[nodiscard]] Tensor encodeU(const Tensor& x) const { return apply(architecture->shownEncoderOfS(), {x}); }
    [[nodiscard]] Tensor paint(const Tensor& u, const Tensor& y) const {
        return apply(Net::reconstructor, {u, target->features(y)});
    }
    [[nodiscard]] Tensor reconstruct(const Tensor& s, const Tensor& y) const;

    Settings settings;
    std::shared_ptr<const Architecture> architecture;
    Parameters parameters;
    std::shared_ptr<const Input> input;
    std::shared_ptr<const Target> target;

    [[nodiscard]] Tensor apply(const char* network, const std::vector<Tensor>& inputs,
                               const char* part = "layers") const {
        return runGraph(architecture->part(network, part), parameters, inputs);
    }
};

// The reparameterised sample of a code.
Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator);

} // namespace disenib
