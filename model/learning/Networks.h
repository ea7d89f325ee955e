#pragma once

#include "model/core/Architecture.h"
#include "model/learning/Tensors.h"

namespace disenib {

using Parameters = std::map<std::string, Tensor>;

// He's initialisation, as leaves that take gradients. Weights have two or more dimensions; biases start at 0.
Parameters freshParameters(const Shapes& shapes, const at::Generator& generator);

// Linear layers with (leaky) ReLUs between them. It refers to tensors in `parameters` and copies none.
class Mlp {
public:
    Mlp(const Layers& layers, const Parameters& parameters, double leak = 0);
    Tensor operator()(Tensor input) const;

private:
    std::vector<std::pair<Tensor, Tensor>> m_layers;
    double m_leak;
};

// Between flat images [N, height * width * channels] and flat maps. With no channels it changes nothing.
class ConvolutionPair {
public:
    ConvolutionPair(const Convolutions& sizes, const Parameters& parameters);
    [[nodiscard]] Tensor down(const Tensor& images) const;
    [[nodiscard]] Tensor up(const Tensor& maps) const;

private:
    Convolutions m_sizes;
    std::vector<std::pair<Tensor, Tensor>> m_layers;
};

// The four networks between an image, its codes, its class and its reconstruction.
class Autoencoder {
public:
    Autoencoder(const Architecture& architecture, const Settings& settings, const Parameters& parameters);

    [[nodiscard]] Tensor encodeT(const Tensor& x) const; // E_t: [N, pixels] to the noiseless [N, t_size]
    [[nodiscard]] Tensor encodeS(const Tensor& x) const; // E_s: [N, pixels] to the noiseless [N, s_size]
    [[nodiscard]] Tensor decode(const Tensor& t) const;  // D: logits [N, classes]
    // R: [N, pixels] in [0, 1]. `y` is class indices [N] or probabilities [N, classes].
    [[nodiscard]] Tensor reconstruct(const Tensor& s, const Tensor& y) const;

private:
    ConvolutionPair m_downT;
    ConvolutionPair m_downS;
    ConvolutionPair m_up;
    Mlp m_encoderT;
    Mlp m_encoderS;
    Mlp m_decoder;
    Mlp m_reconstructor;
    double m_tBound;
    int m_classCount;
};

// W: tells pairs (s, t) of one image from pairs shuffled along the batch.
class Critic {
public:
    struct Logits {
        Tensor joint;    // [N, 1]
        Tensor shuffled; // [N, 1]

        [[nodiscard]] Tensor logisticLoss() const;
    };

    Critic(const Layers& layers, const Parameters& parameters, double tBound);

    // At the optimum this is log p(s, t) / (p(s) p(t)), whose mean over true pairs is I(S;T).
    [[nodiscard]] Tensor logit(const Tensor& s, const Tensor& t) const;
    Logits operator()(const Tensor& s, const Tensor& t, const at::Generator& generator) const;

private:
    Mlp m_layers;
    double m_tBound;
};

// The reparameterised sample of a code.
Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator);

} // namespace disenib
