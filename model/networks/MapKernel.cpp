#include "model/networks/MapKernel.h"

// Takes codes through the whitening and the couplings, and collects the couplings' gradients.
namespace disenib {
namespace {

FOR_EACH_PROCESSOR void multiplyLanes(Lanes& out, const float* matrix, const float* bias, const Lanes& x) {
    for (Lane& sum : out) {
        sum.fill(*bias++);
        for (const Lane& values : x) {
            addScaled(sum, *matrix++, values);
        }
    }
}

// Adds uniform noise, and scales the sum so that a variance of 1 stays 1.
void addJitter(Lanes& lanes, double deviation, Random& random) {
    const auto scale = static_cast<float>(1 / std::sqrt(1 + deviation * deviation));
    const double limit = std::numbers::sqrt3 * deviation;
    for (Lane& lane : lanes) {
        for (float& z : lane) {
            z = scale * (z + random.within(limit));
        }
    }
}

} // namespace

MapKernel::ClassAffine::ClassAffine(const Parameters& parameters, const std::string& name)
    : weight(parameters.at(name + ".weight").cpu()), bias(parameters.at(name + ".bias").cpu()) {}

void MapKernel::ClassAffine::apply(Lanes& out, const Lanes& x, int label) const {
    const std::int64_t size = std::ssize(x);
    multiplyLanes(out, weight.data_ptr<float>() + label * size * size, bias.data_ptr<float>() + label * size, x);
}

MapKernel::MapKernel(const Parameters& parameters, const std::vector<Coupling>& couplings)
    : m_device(parameters.begin()->second.device()), m_whitening(parameters, whiteningName),
      m_colouring(parameters, colouringName) {
    const std::int64_t size = m_whitening.weight.size(1);
    const std::int64_t classCount = m_whitening.weight.size(0) / size;
    m_whitened.resize(size);
    m_codes.resize(size);
    for (const Coupling& coupling : couplings) {
        m_layers.emplace_back(coupling, parameters, classCount, size);
    }
}

void MapKernel::forward(const Tensor& codes, std::span<const int> rows, int label) {
    load(codes, rows);
    m_whitening.apply(m_whitened, m_codes, label);
    runCouplings(label);
}

void MapKernel::forwardWithJitter(const Tensor& codes, std::span<const int> rows, int label, double jitter,
                                  Random& random) {
    load(codes, rows);
    m_whitening.apply(m_whitened, m_codes, label);
    addJitter(m_whitened, jitter, random);
    runCouplings(label);
}

void MapKernel::inverse(const Tensor& s, std::span<const int> rows, int label) {
    load(s, rows);
    for (auto layer = m_layers.rbegin(); layer != m_layers.rend(); ++layer) {
        layer->inverse(m_codes, label);
    }
    m_whitened = m_codes;
    m_colouring.apply(m_codes, m_whitened, label);
}

void MapKernel::copyResults(const Tensor& results, std::span<const int> rows) const {
    auto values = results.accessor<float, 2>();
    for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
        for (std::int64_t dimension = 0; dimension < std::ssize(m_codes); ++dimension) {
            values[rows[row]][dimension] = m_codes[dimension][row];
        }
    }
}

void MapKernel::backward(int namedCount) {
    if (!m_gradients.defined()) {
        allocateGradients();
    }
    // The gradient of s² / 2 + anchor (s - z)². Each coupling adds that of its own -log det.
    Lanes ofCodes(m_codes.size());
    for (int dimension = 0; dimension < std::ssize(m_codes); ++dimension) {
        const float anchor = dimension < namedCount ? namedAnchor : otherAnchor;
        const Lane& s = m_codes[dimension];
        const Lane& z = m_whitened[dimension];
        for (int i = 0; i < laneSize; ++i) {
            ofCodes[dimension][i] = s[i] + 2 * anchor * (s[i] - z[i]);
        }
    }
    for (auto layer = m_layers.rbegin(); layer != m_layers.rend(); ++layer) {
        layer->backward(m_codes, ofCodes, m_label);
    }
}

Parameters MapKernel::gradients() const {
    constexpr double greatestLength = 50;
    if (!m_gradients.defined()) {
        return {};
    }
    const double length = std::sqrt(m_gradients.dot(m_gradients).item<double>());
    if (!std::isfinite(length)) { // one extreme code can overflow it
        return {};
    }
    const Tensor scaled = (m_gradients / std::max<double>(rowCount, length / greatestLength)).to(m_device);
    Parameters gradients;
    std::int64_t start = 0;
    for (const CouplingKernel& layer : m_layers) {
        for (std::size_t place = 0; place < layer.weights.size(); ++place) {
            const Tensor& weight = layer.weights[place];
            const std::string name = layer.coupling.name + CouplingKernel::endings[place];
            gradients[name] = scaled.as_strided(weight.sizes(), weight.strides(), start);
            start += weight.numel();
        }
    }
    return gradients;
}

void MapKernel::load(const Tensor& codes, std::span<const int> rows) {
    const std::int64_t size = std::ssize(m_codes);
    const auto values = codes.accessor<float, 2>();
    for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
        for (std::int64_t dimension = 0; dimension < size; ++dimension) {
            m_codes[dimension][row] = values[rows[row]][dimension];
        }
    }
}

// From z to s.
void MapKernel::runCouplings(int label) {
    m_label = label;
    m_codes = m_whitened;
    for (CouplingKernel& layer : m_layers) {
        layer.forward(m_codes, label);
    }
}

void MapKernel::allocateGradients() {
    std::int64_t count = 0;
    for (const CouplingKernel& layer : m_layers) {
        for (const Tensor& weight : layer.weights) {
            count += weight.numel();
        }
    }
    m_gradients = at::zeros({count});
    float* next = m_gradients.data_ptr<float>();
    for (CouplingKernel& layer : m_layers) {
        for (std::size_t place = 0; place < layer.weights.size(); ++place) {
            layer.gradients[place] = next;
            next += layer.weights[place].numel();
        }
    }
}

} // namespace disenib
