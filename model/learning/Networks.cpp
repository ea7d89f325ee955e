#include "model/learning/Networks.h"

namespace disenib {
namespace {

constexpr double leakySlope = 0.2;
constexpr double labelScale = 3; // makes the label as loud as s at R's input
constexpr double darkOffset = 2; // most pixels are dark, so R starts there

} // namespace

Parameters freshParameters(const Shapes& shapes, const at::Generator& generator) {
    Parameters parameters;
    for (const auto& [name, shape] : shapes) {
        Tensor values = at::zeros(shape);
        if (shape.size() > 1) {
            // A network's last layer starts smaller, which keeps tanh and softmax out of saturation.
            const std::string network = name.substr(0, name.find('.') + 1);
            const auto next = shapes.upper_bound(name);
            const bool isLast = next == shapes.end() || !next->first.starts_with(network);
            const double limit = std::sqrt((isLast ? 1.2 : 6.0) / static_cast<double>(values[0].numel()));
            values.uniform_(-limit, limit, generator);
        }
        parameters[name] = values.requires_grad_();
    }
    return parameters;
}

Mlp::Mlp(const Layers& layers, const Parameters& parameters, double leak) : m_leak(leak) {
    for (std::size_t layer = 0; layer < layers.count(); ++layer) {
        m_layers.emplace_back(parameters.at(layers.weightName(layer)), parameters.at(layers.biasName(layer)));
    }
}

Tensor Mlp::operator()(Tensor input) const {
    for (const auto& layer : m_layers) {
        input = at::linear(input, layer.first, layer.second);
        if (&layer != &m_layers.back()) {
            input = m_leak > 0 ? at::leaky_relu_(input, m_leak) : input.relu_();
        }
    }
    return input;
}

ConvolutionPair::ConvolutionPair(const Convolutions& sizes, const Parameters& parameters) : m_sizes(sizes) {
    for (std::size_t layer = 0; layer < 2 && sizes.channels > 0; ++layer) {
        m_layers.emplace_back(parameters.at(sizes.layers.weightName(layer)),
                              parameters.at(sizes.layers.biasName(layer)));
    }
}

Tensor ConvolutionPair::down(const Tensor& images) const {
    if (m_layers.empty()) {
        return images;
    }
    const std::int64_t stride = m_sizes.stride();
    Tensor x = images.unflatten(1, m_sizes.image).permute({0, 3, 1, 2}); // [N, channels, height, width]
    const std::int64_t below = 2 * stride * m_sizes.maps()[0] - x.size(2);
    const std::int64_t right = 2 * stride * m_sizes.maps()[1] - x.size(3);
    x = below + right > 0 ? at::constant_pad_nd(x, {0, right, 0, below}) : x;
    x = at::conv2d(x, m_layers[0].first, m_layers[0].second, stride, stride / 2).relu_();
    x = at::conv2d(x, m_layers[1].first, m_layers[1].second, 2, 1).relu_();
    return x.permute({0, 2, 3, 1}).flatten(1);
}

// A transposed convolution, written as a plain one and a shuffle, for which LibTorch has fast kernels.
Tensor ConvolutionPair::up(const Tensor& maps) const {
    if (m_layers.empty()) {
        return maps;
    }
    const auto enlarge = [](const Tensor& x, const std::pair<Tensor, Tensor>& layer, std::int64_t factor,
                            const Shape& size) {
        const Tensor blocks = at::conv2d(at::leaky_relu(x, leakySlope), layer.first, layer.second, 1, 1);
        return at::pixel_shuffle(blocks, factor).narrow(2, factor / 2, size[0]).narrow(3, factor / 2, size[1]);
    };
    const Tensor x = maps.unflatten(1, m_sizes.maps()).permute({0, 3, 1, 2});
    const Tensor middle = enlarge(x, m_layers[0], 2, {2 * x.size(2), 2 * x.size(3)});
    return enlarge(middle, m_layers[1], m_sizes.stride(), m_sizes.image).permute({0, 2, 3, 1}).flatten(1);
}

Autoencoder::Autoencoder(const Architecture& architecture, const Settings& settings, const Parameters& parameters)
    : m_downT(architecture.downT, parameters), m_downS(architecture.downS, parameters),
      m_up(architecture.up, parameters), m_encoderT(architecture.encoderT, parameters),
      m_encoderS(architecture.encoderS, parameters), m_decoder(architecture.decoder, parameters),
      m_reconstructor(architecture.reconstructor, parameters, leakySlope), m_tBound(settings.tBound),
      m_classCount(architecture.decoder.widths.back()) {}

Tensor Autoencoder::encodeT(const Tensor& x) const {
    return m_tBound * m_encoderT(m_downT.down(x)).tanh();
}

Tensor Autoencoder::encodeS(const Tensor& x) const {
    return m_encoderS(m_downS.down(x));
}

Tensor Autoencoder::decode(const Tensor& t) const {
    return m_decoder(t);
}

Tensor Autoencoder::reconstruct(const Tensor& s, const Tensor& y) const {
    const Tensor p = y.is_floating_point() ? y : at::one_hot(y.to(at::kLong), m_classCount).to(at::kFloat);
    return m_up.up(m_reconstructor(at::cat({s, labelScale * p}, 1))).sub_(darkOffset).sigmoid_();
}

Critic::Critic(const Layers& layers, const Parameters& parameters, double tBound)
    : m_layers(layers, parameters, leakySlope), m_tBound(tBound) {}

Tensor Critic::logit(const Tensor& s, const Tensor& t) const {
    return m_layers(at::cat({s, t / m_tBound}, 1));
}

Critic::Logits Critic::operator()(const Tensor& s, const Tensor& t, const at::Generator& generator) const {
    const Tensor shuffledT = t.index_select(0, at::randperm(t.size(0), generator, at::kLong));
    const std::vector<Tensor> halves = logit(at::cat({s, s}), at::cat({t, shuffledT})).chunk(2);
    return {halves[0], halves[1]};
}

Tensor Critic::Logits::logisticLoss() const {
    return (at::softplus(-joint) + at::softplus(shuffled)).mean();
}

Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator) {
    return mean.add(at::randn(mean.sizes(), generator), sigma);
}

} // namespace disenib
