#include "model/kernels/MapKernel.h"

#include "model/graph/Architecture.h"

namespace disenib {
namespace {

using Lane = MapKernel::Lane;
constexpr int laneSize = MapKernel::rowCount;
constexpr std::array layerArrays{".0.weight", ".0.bias", ".2.weight", ".2.bias"};

[[gnu::always_inline]] inline void addScaled(Lane& sum, float factor, const Lane& values) {
#pragma omp simd
    for (int i = 0; i < laneSize; ++i) {
        sum[i] += factor * values[i];
    }
}

[[gnu::always_inline]] inline float dotOf(const Lane& a, const Lane& b) {
    std::array<float, 8> sums{};
#pragma GCC unroll 8
    for (int first = 0; first < laneSize; first += 8) {
#pragma omp simd
        for (int i = 0; i < 8; ++i) {
            sums[i] += a[first + i] * b[first + i];
        }
    }
    return (sums[0] + sums[4]) + (sums[1] + sums[5]) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

FOR_EACH_PROCESSOR void couple(MapKernel::Layer& layer, std::vector<Lane>& x, std::int64_t label, bool isInverse) {
    const Shape& given = layer.coupling.given;
    const Shape& moved = layer.coupling.moved;
    const std::int64_t width = layer.coupling.width;
    const auto reach = static_cast<float>(layer.coupling.reach);
    const std::int64_t first = label * width; // of the class's hidden units
    const float* inward = layer.weights[0].data_ptr<float>() + first * std::ssize(given);
    const float* hiddenBias = layer.weights[1].data_ptr<float>() + first;
    for (Lane& unit : layer.hidden) {
        Lane sum;
        sum.fill(*hiddenBias++);
        for (const std::int64_t dimension : given) {
            addScaled(sum, *inward++, x[dimension]);
        }
        std::ranges::transform(sum, unit.begin(), [](float value) { return value > 0 ? value : 0; });
    }
    const float* outward = layer.weights[2].data_ptr<float>() + first;
    const float* outputBias = layer.weights[3].data_ptr<float>();
    const std::int64_t line = layer.weights[2].size(1);
    for (Lane& output : layer.outputs) {
        Lane sum;
        sum.fill(*outputBias++);
        for (int unit = 0; unit < width; ++unit) {
            addScaled(sum, outward[unit], layer.hidden[unit]);
        }
        output = sum;
        outward += line;
    }
    for (std::size_t index = 0; index < moved.size(); ++index) {
        Lane& values = x[moved[index]];
        const Lane& r = layer.outputs[index];
        const Lane& shift = layer.outputs[moved.size() + index];
        layer.before[index] = values;
#pragma omp simd
        for (int i = 0; i < laneSize; ++i) {
            const float norm = std::sqrt(1 + r[i] * r[i]);
            const float scale = (norm + reach * r[i]) / (norm - reach * r[i]);
            values[i] = isInverse ? (values[i] - shift[i]) / scale : values[i] * scale + shift[i];
        }
    }
}

// Takes `x` and its gradient `ofX` back to before the coupling, and adds to the gradients of its weights.
FOR_EACH_PROCESSOR void uncouple(MapKernel::Layer& layer, std::vector<Lane>& x, std::vector<Lane>& ofX,
                                 std::int64_t label) {
    const Shape& given = layer.coupling.given;
    const Shape& moved = layer.coupling.moved;
    const std::int64_t width = layer.coupling.width;
    const auto reach = static_cast<float>(layer.coupling.reach);
    std::vector<Lane>& ofOutputs = layer.outputs;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        const Lane& before = x[moved[index]] = layer.before[index];
        Lane& gradient = ofX[moved[index]];
        Lane& r = ofOutputs[index];
        ofOutputs[moved.size() + index] = gradient;
#pragma omp simd
        for (int i = 0; i < laneSize; ++i) {
            const float inverseNorm = 1 / std::sqrt(1 + r[i] * r[i]);
            const float q = reach * r[i] * inverseNorm;
            gradient[i] *= (1 + q) / (1 - q);
            r[i] = (gradient[i] * before[i] - 1) * 2 * reach / (1 - q * q) * inverseNorm * inverseNorm * inverseNorm;
        }
    }
    Lane ones;
    ones.fill(1);
    for (std::size_t output = 0; output < ofOutputs.size(); ++output) {
        layer.gradients[3][output] += dotOf(ofOutputs[output], ones);
    }
    const float* inward = layer.weights[0].data_ptr<float>();
    const float* outward = layer.weights[2].data_ptr<float>();
    const std::int64_t line = layer.weights[2].size(1);
    for (std::int64_t unit = label * width; const Lane& hidden : layer.hidden) {
        Lane ofUnit{};
        for (std::int64_t at = unit; const Lane& ofOutput : ofOutputs) {
            layer.gradients[2][at] += dotOf(ofOutput, hidden);
            addScaled(ofUnit, outward[at], ofOutput);
            at += line;
        }
        std::ranges::transform(ofUnit, hidden, ofUnit.begin(),
                               [](float gradient, float value) { return value > 0 ? gradient : 0; });
        layer.gradients[1][unit] += dotOf(ofUnit, ones);
        for (std::int64_t at = unit * std::ssize(given); const std::int64_t dimension : given) {
            layer.gradients[0][at] += dotOf(ofUnit, x[dimension]);
            addScaled(ofX[dimension], inward[at++], ofUnit);
        }
        ++unit;
    }
}

FOR_EACH_PROCESSOR void multiply(std::vector<Lane>& out, const float* matrix, const float* bias,
                                 const std::vector<Lane>& x) {
    for (Lane& sum : out) {
        sum.fill(*bias++);
        for (const Lane& values : x) {
            addScaled(sum, *matrix++, values);
        }
    }
}

} // namespace

MapKernel::MapKernel(const Parameters& parameters, const std::vector<Coupling>& couplings)
    : m_device(parameters.begin()->second.device()),
      m_whitening(parameters.at(std::string(whiteningName) + ".weight").cpu()),
      m_whiteningBias(parameters.at(std::string(whiteningName) + ".bias").cpu()),
      m_colouring(parameters.at(std::string(colouringName) + ".weight").cpu()),
      m_colouringBias(parameters.at(std::string(colouringName) + ".bias").cpu()), m_start(m_whitening.size(1)),
      m_codes(m_start.size()) {
    const std::int64_t classCount = m_whitening.size(0) / m_whitening.size(1);
    for (const Coupling& coupling : couplings) {
        const std::int64_t units = classCount * coupling.width;
        Layer& layer = m_layers.emplace_back(Layer{coupling});
        std::ranges::transform(layerArrays, layer.weights.begin(),
                               [&](const char* ending) { return parameters.at(coupling.name + ending).cpu(); });
        TORCH_CHECK(layer.weights[0].sizes() == Shape({units, std::ssize(coupling.given)}) &&
                        layer.weights[2].sizes() == Shape({2 * std::ssize(coupling.moved), units}) &&
                        std::max(std::ranges::max(coupling.given), std::ranges::max(coupling.moved)) <
                            std::ssize(m_codes),
                    "unknown kind of class map");
        layer.before.resize(coupling.moved.size());
        layer.hidden.resize(coupling.width);
        layer.outputs.resize(2 * coupling.moved.size());
    }
}

void MapKernel::load(const Tensor& codes, std::span<const int> rows) {
    const auto size = std::ssize(m_codes);
    const auto values = codes.accessor<float, 2>();
    for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
        for (std::int64_t dimension = 0; dimension < size; ++dimension) {
            m_codes[dimension][row] = values[rows[row]][dimension];
        }
    }
}

void MapKernel::forward(const Tensor& codes, std::span<const int> rows, int label, double jitter, Random& random) {
    load(codes, rows);
    const auto size = std::ssize(m_codes);
    m_label = label;
    multiply(m_start, m_whitening.data_ptr<float>() + label * size * size,
             m_whiteningBias.data_ptr<float>() + label * size, m_codes);
    const auto kept = static_cast<float>(1 / std::sqrt(1 + jitter * jitter)); // so the variance stays 1
    for (Lane& lane : jitter > 0 ? m_start : std::span<Lane>()) {
        std::ranges::for_each(lane, [&](float& z) { z = kept * (z + random.within(std::numbers::sqrt3 * jitter)); });
    }
    m_codes = m_start;
    std::ranges::for_each(m_layers, [&](Layer& layer) { couple(layer, m_codes, label, false); });
}

void MapKernel::inverse(const Tensor& s, std::span<const int> rows, int label) {
    load(s, rows);
    for (auto layer = m_layers.rbegin(); layer != m_layers.rend(); ++layer) {
        couple(*layer, m_codes, label, true);
    }
    m_start = m_codes;
    const auto size = std::ssize(m_codes);
    multiply(m_codes, m_colouring.data_ptr<float>() + label * size * size,
             m_colouringBias.data_ptr<float>() + label * size, m_start);
}

void MapKernel::copyResults(const Tensor& s, std::span<const int> rows) const {
    auto values = s.accessor<float, 2>();
    for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
        for (std::int64_t dimension = 0; dimension < std::ssize(m_codes); ++dimension) {
            values[rows[row]][dimension] = m_codes[dimension][row];
        }
    }
}

void MapKernel::backward(int namedCount) {
    if (!m_gradients.defined()) {
        std::int64_t count = 0;
        std::ranges::for_each(m_layers, [&](const Layer& layer) {
            std::ranges::for_each(layer.weights, [&](const Tensor& array) { count += array.numel(); });
        });
        m_gradients = at::zeros({count});
        for (float* next = m_gradients.data_ptr<float>(); Layer & layer : m_layers) {
            std::ranges::transform(layer.weights, layer.gradients.begin(),
                                   [&](const Tensor& array) { return std::exchange(next, next + array.numel()); });
        }
    }
    std::vector<Lane> ofCodes(m_codes.size());
    for (int dimension = 0; dimension < std::ssize(m_codes); ++dimension) {
        const float anchor = dimension < namedCount ? namedAnchor : otherAnchor;
        std::ranges::transform(m_codes[dimension], m_start[dimension], ofCodes[dimension].begin(),
                               [anchor](float s, float z) { return s + 2 * anchor * (s - z); });
    }
    std::for_each(m_layers.rbegin(), m_layers.rend(),
                  [&](Layer& layer) { uncouple(layer, m_codes, ofCodes, m_label); });
}

Parameters MapKernel::gradients() const {
    constexpr double longest = 50;
    Parameters gradients;
    const double length = m_gradients.defined() ? std::sqrt(m_gradients.dot(m_gradients).item<double>()) : NAN;
    if (std::isfinite(length)) { // one wild code can overflow it
        const Tensor scaled = (m_gradients / std::max<double>(rowCount, length / longest)).to(m_device);
        for (std::int64_t start = 0; const Layer& layer : m_layers) {
            for (std::size_t array = 0; array < layerArrays.size(); ++array) {
                const Tensor& weights = layer.weights.at(array);
                gradients[layer.coupling.name + layerArrays.at(array)] =
                    scaled.as_strided(weights.sizes(), weights.strides(), start);
                start += weights.numel();
            }
        }
    }
    return gradients;
}

} // namespace disenib
