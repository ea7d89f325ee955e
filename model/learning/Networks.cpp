#include "model/learning/Networks.h"

namespace disenib {
namespace {

constexpr double leakySlope = 0.2;
constexpr double labelScale = 3; // makes the label as loud as s at R's input
constexpr double darkOffset = 2; // most pixels are dark, so R starts there
constexpr double sharpness = 2;  // of the simplex's softmax: a sure image sits in its corner, a doubtful one does not

Weights weightsOf(const Layers& layers, std::size_t layer, const Parameters& parameters) {
    return {parameters.at(layers.weightName(layer)), parameters.at(layers.biasName(layer))};
}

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
        m_layers.push_back(weightsOf(layers, layer, parameters));
    }
}

Tensor Mlp::operator()(Tensor input) const {
    for (const Weights& layer : m_layers) {
        input = dense(input, layer, &layer == &m_layers.back() ? 1 : m_leak);
    }
    return input;
}

ConvolutionPair::ConvolutionPair(const Convolutions& sizes, const Parameters& parameters) : m_sizes(sizes) {
    for (std::size_t layer = 0; layer < 2 && sizes.channels > 0; ++layer) {
        m_layers.push_back(weightsOf(sizes.layers, layer, parameters));
    }
}

Tensor ConvolutionPair::down(const Tensor& images) const {
    if (m_layers.empty()) {
        return images;
    }
    const std::int64_t stride = m_sizes.stride();
    Tensor x = images.unflatten(1, m_sizes.image);
    const std::int64_t below = 2 * stride * m_sizes.maps()[0] - x.size(1);
    const std::int64_t right = 2 * stride * m_sizes.maps()[1] - x.size(2);
    x = below + right > 0 ? at::constant_pad_nd(x, {0, 0, 0, right, 0, below}) : x;
    return convolve(convolve(x, m_layers[0], stride, stride / 2, 0), m_layers[1], 2, 1, 0).flatten(1);
}

// A transposed convolution, written as a plain one and a shuffle.
Tensor ConvolutionPair::up(const Tensor& maps) const {
    if (m_layers.empty()) {
        return maps;
    }
    const auto enlarge = [](const Tensor& x, const Weights& layer, std::int64_t factor, const Shape& size) {
        const Tensor blocks =
            convolve(at::leaky_relu(x, leakySlope), layer, 1, 1, 1).unflatten(3, {-1, factor, factor});
        const Tensor fine = blocks.permute({0, 1, 4, 2, 5, 3}).flatten(3, 4).flatten(1, 2);
        return fine.narrow(1, factor / 2, size[0]).narrow(2, factor / 2, size[1]);
    };
    const Tensor x = maps.unflatten(1, m_sizes.maps());
    const Tensor middle = enlarge(x, m_layers[0], 2, {2 * x.size(1), 2 * x.size(2)});
    return enlarge(middle, m_layers[1], m_sizes.stride(), m_sizes.image).flatten(1);
}

Predictor::Predictor(const Architecture& architecture, const Settings& settings, const Parameters& parameters)
    : m_down(architecture.downT, parameters), m_encoder(architecture.encoderT, parameters),
      m_decoder(architecture.decoder, parameters),
      m_logSigma(architecture.learnsNoise ? parameters.at(logNoiseName) : Tensor()), m_settings(settings) {}

Posterior Predictor::encode(const Tensor& x) const {
    constexpr double leastSigma = 1e-3;
    const Tensor outputs = m_encoder(m_down.down(x));
    const Tensor h = outputs.narrow(1, 0, m_settings.tSize);
    Tensor mean = h;
    if (m_settings.tBound > 0) {
        mean = m_settings.tBound * (m_settings.tSimplex != 0 ? (sharpness * h).softmax(1) : h.tanh());
    }
    switch (m_settings.tNoise()) {
    case Noise::PerImage:
        return {mean, at::softplus(outputs.slice(1, m_settings.tSize)) + leastSigma, h};
    case Noise::Shared:
        return {mean, m_logSigma.exp().expand_as(mean), h};
    default:
        return {mean, at::full_like(mean, m_settings.tSigma), h};
    }
}

Tensor Predictor::raw(const Tensor& x) const {
    return m_encoder(m_down.down(x)).narrow(1, 0, m_settings.tSize);
}

Tensor Predictor::decode(const Tensor& t) const {
    return m_decoder(t);
}

// A saturated bound rounds its gradient to 0, and the attack would fail for that reason alone. These forms of softmax
// and tanh have the same values and keep tiny gradients exact, and the hook saves them from underflow.
Tensor Predictor::attackableLogits(const Tensor& x) const {
    const Tensor h = raw(x).to(at::kDouble);
    if (h.requires_grad()) {
        h.register_hook(
            [](const Tensor& gradient) { return gradient / gradient.abs().amax(1, true).clamp_min(1e-300); });
    }
    if (m_settings.tBound == 0) {
        return decode(h);
    }
    const Tensor side = h.detach().ge(0) * 2 - 1;
    return decode(m_settings.tBound * (m_settings.tSimplex != 0 ? (sharpness * (h - h.amax(1, true))).softmax(1)
                                                                : side * (1 - 2 * (-2 * side * h).sigmoid())));
}

StyleCoder::StyleCoder(const Architecture& architecture, const Parameters& parameters)
    : m_down(architecture.downS, parameters), m_up(architecture.up, parameters),
      m_encoder(architecture.encoderS, parameters), m_reconstructor(architecture.reconstructor, parameters, leakySlope),
      m_classCount(architecture.decoder.widths.back()) {}

Tensor StyleCoder::encode(const Tensor& x) const {
    return m_encoder(m_down.down(x));
}

Tensor StyleCoder::reconstruct(const Tensor& s, const Tensor& y) const {
    const Tensor p = y.is_floating_point() ? y : oneHot(y, m_classCount).to(at::kFloat);
    return (m_up.up(m_reconstructor(at::cat({s, labelScale * p}, 1))) - darkOffset).sigmoid_();
}

Critic::Critic(const Architecture& architecture, const Settings& settings, const Parameters& parameters)
    : m_layers(architecture.critic, parameters, leakySlope), m_ofT(architecture.criticT, parameters, leakySlope),
      m_tScale(settings.tBound > 0 ? settings.tBound : 3) {}

Tensor Critic::logit(const Tensor& s, const Tensor& t) const {
    return m_ofT.isEmpty() ? m_layers(at::cat({s, t / m_tScale}, 1)) : (m_layers(s) * m_ofT(t / m_tScale)).sum(1);
}

Critic::Logits Critic::operator()(const Tensor& s, const Tensor& t, const Tensor& otherT) const {
    if (m_ofT.isEmpty()) {
        const std::vector<Tensor> halves = logit(at::cat({s, s}), at::cat({t, otherT})).chunk(2);
        return {halves[0], halves[1]};
    }
    const Tensor f = m_layers(s); // [N, rank]
    const Tensor g = m_ofT(t / m_tScale);
    return {(f * g).sum(1), f.mm((otherT.is_same(t) ? g : m_ofT(otherT / m_tScale)).t())};
}

Tensor Critic::Logits::logisticLoss() const {
    return at::softplus(-joint).mean() + at::softplus(shuffled).mean();
}

Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator) {
    return mean.add(at::randn(mean.sizes(), generator), sigma);
}

} // namespace disenib
