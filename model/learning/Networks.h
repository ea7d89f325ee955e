#pragma once

#include "model/core/Architecture.h"
#include "model/learning/Fused.h"
#include "model/learning/Warp.h"

namespace disenib {

using Parameters = std::map<std::string, Tensor>;

// He's initialisation, as leaves that take gradients. Weights have two or more dimensions; biases start at 0.
Parameters freshParameters(const Shapes& shapes, const at::Generator& generator);

// Linear layers with (leaky) ReLUs between them. It refers to tensors in `parameters` and copies none.
class Mlp {
public:
    Mlp(const Layers& layers, const Parameters& parameters, double leak = 0);
    Tensor operator()(Tensor input) const;
    [[nodiscard]] bool isEmpty() const { return m_layers.empty(); }

private:
    std::vector<Weights> m_layers;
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
    std::vector<Weights> m_layers;
};

// q(t|x), a Gaussian for each image.
struct Posterior {
    Tensor mean;  // [N, t_size]
    Tensor sigma; // the same shape
    Tensor raw;   // the same shape: the mean before its bound

    // Reparameterised, from standard normal noise.
    [[nodiscard]] Tensor sample(const Tensor& noise) const { return at::addcmul(mean, sigma, noise); }
};

// From an image through t to its class: the two networks that every method has.
class Predictor {
public:
    Predictor(const Architecture& architecture, const Settings& settings, const Parameters& parameters);

    [[nodiscard]] Posterior encode(const Tensor& x) const; // E_t, from [N, pixels]
    [[nodiscard]] Tensor decode(const Tensor& t) const;    // D: logits [N, classes]
    [[nodiscard]] Tensor raw(const Tensor& x) const;
    // D at the noiseless t, in doubles, for attacks. Each image's gradient has its true direction but not its length.
    [[nodiscard]] Tensor attackableLogits(const Tensor& x) const;

private:
    ConvolutionPair m_down;
    Mlp m_encoder;
    Mlp m_decoder;
    Tensor m_logSigma; // NIB's
    Settings m_settings;
};

// From an image to s, and with a class back to an image. Only DisenIB has these two.
class StyleCoder {
public:
    StyleCoder(const Architecture& architecture, const Parameters& parameters);

    [[nodiscard]] Tensor encode(const Tensor& x) const; // E_s: [N, pixels] to the noiseless [N, s_size]
    // R: [N, pixels] in [0, 1]. `y` is class indices [N] or probabilities [N, classes].
    [[nodiscard]] Tensor reconstruct(const Tensor& s, const Tensor& y) const;

private:
    ConvolutionPair m_down;
    ConvolutionPair m_up;
    Mlp m_encoder;
    Mlp m_reconstructor;
    int m_classCount;
};

// W: tells pairs (s, t) of one image from pairs of two.
class Critic {
public:
    struct Logits {
        Tensor joint;
        Tensor shuffled;

        [[nodiscard]] Tensor logisticLoss() const;
    };

    Critic(const Architecture& architecture, const Settings& settings, const Parameters& parameters);

    // At the optimum this is log p(s, t) / (p(s) p(t)), whose mean over true pairs is I(S;T).
    [[nodiscard]] Tensor logit(const Tensor& s, const Tensor& t) const;
    // `otherT` is t shuffled along the batch. A bilinear critic pairs it with every s, and so needs no shuffle.
    Logits operator()(const Tensor& s, const Tensor& t, const Tensor& otherT) const;

private:
    Mlp m_layers;
    Mlp m_ofT;
    double m_tScale;
};

// The reparameterised sample of a code.
Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator);

} // namespace disenib
