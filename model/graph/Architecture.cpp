#include "model/graph/Architecture.h"

// Joins a run's networks into whole models, and lists their weights.
namespace disenib {
namespace {

constexpr float byteOfZero = 128;

// Of the input that is the graph's node at `place`. A network's inputs are its first nodes.
const Shape& inputShapeOf(const Graph& network, int place) {
    return network.nodes().at(place).shape;
}

} // namespace

bool Architecture::has(const std::string& network, const std::string& part) const {
    return networks.contains(network) && networks.at(network).parts.contains(part);
}

Graph Architecture::encoder(const Look& look) const {
    using namespace graph;
    Graph whole;
    Value x = whole.input("x", inputShapeOf(part(Net::encoderT), 0));
    if (look.isNegated) {
        x = graph::affine(x, -1, 1);
    }
    const std::int64_t tSize = inputShapeOf(part(Net::decoder), 0).front();
    Value t = slice(whole.call(part(Net::encoderT), {x}), 0, tSize); // without VIB's deviations
    if (boundsT()) {
        t = whole.call(part(Net::encoderT, "bound"), {t});
    }
    const Value outputs = whole.call(part(Net::decoder), {t});
    std::vector results{outputs, t};
    if (has(shownEncoderOfS())) {
        if (has(Net::components)) {
            x = whole.call(part(Net::components), {x});
        }
        Value s = whole.call(part(shownEncoderOfS()), {x});
        if (hasMap()) {
            const Value predictedClass = apply(Operation::Hardmax, outputs);
            s = whole.call(part(Net::map), {s, predictedClass});
        }
        results.push_back(s);
    }
    concat(results);
    return whole;
}

Graph Architecture::reconstructor(const Look& look) const {
    Graph whole;
    const Graph::Value s = whole.input("s", inputShapeOf(part(Net::reconstructor), 0));
    const Graph::Value y = whole.input("y", inputShapeOf(part(Net::reconstructor), 1));
    const Graph::Value u = hasMap() ? whole.call(part(Net::map, "inverse"), {s, y}) : s;
    Graph::Value drawn = whole.call(part(Net::reconstructor), {u, y});
    if (has(Net::reconstructor, "clip")) {
        drawn = whole.call(part(Net::reconstructor, "clip"), {drawn});
    }
    if (look.isNegated) {
        graph::affine(drawn, -1, 1); // a graph's last node is its result
    }
    return whole;
}

bool isTrained(const std::string& weight) {
    const bool isMemory = weight == mapMemoryName || weight.ends_with(std::string(Net::probe) + memorySuffix);
    return !weight.starts_with(Net::averageS) && !weight.starts_with(Net::components) && !isMemory &&
           weight != mapMomentsName && !weight.ends_with(singularVectorSuffix);
}

Shape scaleShapeOf(const Shape& weight) {
    Shape shape(weight.size(), 1);
    if (weight.size() > 1) { // a bias has one scale in all
        shape.front() = weight.front();
    }
    return shape;
}

std::pair<Array, Array> quantised(const Array& weights, const Shape& scaleShape) {
    constexpr float leastScale = 1e-30F; // so that a row of zeros is not divided by 0
    const std::span<const float> values = weights.values<float>();
    std::vector<std::uint8_t> bytes(values.size());
    std::vector<float> scales(valueCount(scaleShape));
    const std::size_t width = values.size() / scales.size();
    for (std::size_t row = 0; row < scales.size(); ++row) {
        float largest = 0;
#pragma omp simd reduction(max : largest)
        for (std::size_t at = row * width; at < (row + 1) * width; ++at) {
            largest = std::max(largest, std::abs(values[at]));
        }
        const float scale = std::max(largest / (byteOfZero - 1), leastScale);
#pragma omp simd
        for (std::size_t at = row * width; at < (row + 1) * width; ++at) {
            bytes[at] = static_cast<std::uint8_t>(values[at] / scale + (byteOfZero + 0.5F)); // the half rounds it
        }
        scales[row] = scale;
    }
    return {{ElementType::U8, weights.shape(), std::move(bytes)}, {ElementType::F32, scaleShape, std::move(scales)}};
}

Array dequantised(const Array& bytes, const Array& scales) {
    if (bytes.type() != ElementType::U8 || scales.type() != ElementType::F32 || scales.bytes().empty() ||
        bytes.bytes().size() % scales.values<float>().size() != 0) {
        return {};
    }
    const std::span<const std::uint8_t> stored = bytes.values<std::uint8_t>();
    const std::span<const float> ofRows = scales.values<float>();
    const std::size_t width = stored.size() / ofRows.size();
    std::vector<float> values(stored.size());
    for (std::size_t row = 0; row < ofRows.size(); ++row) {
        for (std::size_t at = row * width; at < (row + 1) * width; ++at) {
            values[at] = (static_cast<float>(stored[at]) - byteOfZero) * ofRows[row];
        }
    }
    return {ElementType::F32, bytes.shape(), std::move(values)};
}

Shapes Network::shapes() const {
    Shapes all = extraWeights;
    for (const auto& [name, part] : parts) {
        all.merge(part.weightShapes());
    }
    return all;
}

Shapes Architecture::weightShapes() const {
    Shapes shapes;
    for (const auto& [name, network] : networks) {
        shapes.merge(network.shapes());
    }
    return shapes;
}

Shapes Architecture::snapshotShapes() const {
    Shapes shapes;
    for (const auto& [name, network] : networks) {
        const bool isShownAsAverage = name == Net::encoderS && name != shownEncoderOfS();
        if (network.role != Network::Role::Estimator && !isShownAsAverage) {
            shapes.merge(network.shapes());
        }
    }
    shapes.erase(mapMemoryName);
    shapes.erase(mapMomentsName);
    return shapes;
}

Shapes Architecture::optimiserShapes() const {
    Shapes shapes;
    for (const auto& [name, shape] : weightShapes()) {
        if (isTrained(name)) {
            shapes[firstMoment + name] = shape;
            shapes[secondMoment + name] = shape;
        }
    }
    return shapes;
}

} // namespace disenib
