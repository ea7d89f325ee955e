#include "model/graph/Graph.h"

#include "model/core/Text.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace disenib {
namespace {

void requireFit(bool fits) {
    if (!fits) {
        throw Error(translatable("RunFile", "the layers of its networks do not fit together."));
    }
}

Shape shapeOfAxisOperation(const Node& node, Shape shape) {
    requireFit(node.sizes.size() == 3 && node.sizes[0] < std::ssize(shape));
    std::int64_t& side = shape[node.sizes[0]];
    requireFit(node.operation == Operation::Pad || node.sizes[1] + node.sizes[2] <= side);
    side = node.operation == Operation::Pad ? side + node.sizes[1] + node.sizes[2] : node.sizes[2];
    return shape;
}

// A graph may come from a file, so nothing is taken on trust.
Shape shapeOfResult(const Node& node, const std::vector<Shape>& inputs) {
    using enum Operation;
    const Shape& sizes = node.sizes;
    const bool isPair = node.operation == Resample || (node.operation >= Add && node.operation <= Div);
    requireFit(node.operation == Concat ? !inputs.empty()
                                        : inputs.size() == (node.operation == Input ? 0
                                                            : isPair                ? 2
                                                                                    : 1));
    requireFit(node.numbers.size() ==
               (node.operation == Affine                                                            ? 2U
                : node.operation == Dense || node.operation == Convolution || node.operation == Max ? 1U
                                                                                                    : 0U));
    Shape x = inputs.empty() ? Shape() : inputs.front();
    switch (node.operation) {
    case Input:
    case Reshape:
        return sizes;
    case Dense:
        requireFit(x.size() == 1 && sizes.size() == 1);
        return sizes;
    case Convolution:
        requireFit(x.size() == 3 && sizes.size() == 4 && sizes[1] > 0 && sizes[2] > 0 &&
                   sizes[1] <= std::min(x[0], x[1]) + 2 * sizes[3]);
        return {(x[0] + 2 * sizes[3] - sizes[1]) / sizes[2] + 1, (x[1] + 2 * sizes[3] - sizes[1]) / sizes[2] + 1,
                sizes[0]};
    case Transpose:
        std::iota(x.begin(), x.end(), 0);
        requireFit(std::ranges::is_permutation(sizes, x));
        std::ranges::transform(sizes, x.begin(), [&](std::int64_t axis) { return inputs.front()[axis]; });
        return x;
    case Slice:
    case Pad:
        return shapeOfAxisOperation(node, x);
    case Gather:
        requireFit(x.size() == 1 && !sizes.empty() && std::ranges::max(sizes) < x.front());
        return {std::ssize(sizes)};
    case Concat:
        requireFit(std::ranges::all_of(inputs, [](const Shape& part) { return part.size() == 1; }));
        return {std::transform_reduce(inputs.begin(), inputs.end(), std::int64_t{0}, std::plus(), valueCount)};
    case Sum:
        return {x.begin() + 1, x.end()};
    case Resample:
        requireFit(x.size() == 3 && std::min(x[0], x[1]) > 1 && inputs[1] == Shape{6});
        return {valueCount(x)};
    default:
        requireFit(inputs.back().size() == x.size() && (node.operation < Softmax || x.size() == 1));
        std::ranges::transform(x, inputs.back(), x.begin(), [](std::int64_t a, std::int64_t b) {
            requireFit(a == b || a == 1 || b == 1);
            return std::max(a, b);
        });
        return x;
    }
}

Graph::Value added(Operation operation, const std::vector<Graph::Value>& inputs, const Shape& sizes = {},
                   const std::vector<double>& numbers = {}, const std::string& name = {}) {
    Node node{operation, {}, sizes, numbers, name};
    std::ranges::transform(inputs, std::back_inserter(node.inputs), &Graph::Value::place);
    return inputs.front().graph->add(node);
}

} // namespace

Graph::Value Graph::add(Node node) {
    constexpr std::int64_t mostValues = 100'000'000;
    std::vector<Shape> inputs;
    for (const int place : node.inputs) {
        requireFit(place >= 0 && place < std::ssize(m_nodes));
        inputs.push_back(m_nodes[place].shape);
    }
    requireFit(node.operation <= Operation::Hardmax &&
               std::ranges::all_of(node.sizes, [](std::int64_t size) { return size >= 0 && size <= mostValues; }));
    node.shape = shapeOfResult(node, inputs);
    const double count = std::accumulate(node.shape.begin(), node.shape.end(), 1.0, std::multiplies());
    requireFit(!node.shape.empty() && count >= 1 && count <= mostValues &&
               (node.operation != Operation::Reshape || valueCount(node.shape) == valueCount(inputs.front())));
    m_nodes.push_back(std::move(node));
    return {this, static_cast<int>(m_nodes.size()) - 1};
}

Graph::Value Graph::call(const Graph& other, const std::vector<Value>& arguments) {
    std::vector<int> places;
    auto argument = arguments.begin();
    for (Node node : other.nodes()) {
        requireFit(node.operation != Operation::Input ||
                   (argument != arguments.end() && argument->shape() == node.shape));
        std::ranges::for_each(node.inputs, [&](int& place) { place = places[place]; });
        places.push_back(node.operation == Operation::Input ? argument++->place : add(node).place);
    }
    requireFit(argument == arguments.end() && !places.empty());
    return {this, places.back()};
}

bool Graph::hasInput(const std::string& name) const {
    return std::ranges::any_of(
        m_nodes, [&](const Node& node) { return node.operation == Operation::Input && node.name == name; });
}

Shapes Graph::weightShapes() const {
    Shapes shapes;
    for (const Node& node : m_nodes) {
        if (node.operation == Operation::Dense || node.operation == Operation::Convolution) {
            Shape weight{node.sizes[0], m_nodes[node.inputs[0]].shape.back()};
            if (node.operation == Operation::Convolution) {
                weight.resize(4, node.sizes[1]);
            }
            shapes[node.name + ".weight"] = weight;
            shapes[node.name + ".bias"] = {node.sizes[0]};
        }
    }
    return shapes;
}

namespace graph {

Value dense(Value x, const std::string& name, std::int64_t outputs, double slope) {
    return added(Operation::Dense, {x}, {outputs}, {slope}, name);
}

Value convolution(Value x, const std::string& name, const Shape& outputsSideStridePadding, double slope) {
    return added(Operation::Convolution, {x}, outputsSideStridePadding, {slope}, name);
}

Value layers(Value x, const std::string& name, const Shape& widths, double slope, double lastSlope) {
    for (std::size_t index = 0; index < widths.size(); ++index) {
        x = dense(x, name + "." + std::to_string(2 * index), widths[index],
                  index + 1 == widths.size() ? lastSlope : slope);
    }
    return x;
}

Value reshape(Value x, const Shape& shape) {
    return added(Operation::Reshape, {x}, shape);
}

Value transpose(Value x, const Shape& axes) {
    return added(Operation::Transpose, {x}, axes);
}

Value slice(Value x, std::int64_t start, std::int64_t length, std::int64_t axis) {
    return start == 0 && length == x.shape().at(axis) ? x : added(Operation::Slice, {x}, {axis, start, length});
}

Value pad(Value x, std::int64_t before, std::int64_t after, std::int64_t axis) {
    return before + after == 0 ? x : added(Operation::Pad, {x}, {axis, before, after});
}

Value gather(Value x, const Shape& places) {
    return added(Operation::Gather, {x}, places);
}

Value concat(const std::vector<Value>& parts) {
    return added(Operation::Concat, parts);
}

Value resample(Value image, Value matrix) {
    return added(Operation::Resample, {image, matrix});
}

Value affine(Value x, double scale, double offset) {
    return added(Operation::Affine, {x}, {}, {scale, offset});
}

Value atLeast(Value x, double floor) {
    return added(Operation::Max, {x}, {}, {floor});
}

Value atMost(Value x, double ceiling) {
    return affine(atLeast(affine(x, -1), -ceiling), -1);
}

Value apply(Operation operation, Value x) {
    return added(operation, {x});
}

} // namespace graph

Graph::Value operator+(Graph::Value a, Graph::Value b) {
    return added(Operation::Add, {a, b});
}

Graph::Value operator-(Graph::Value a, Graph::Value b) {
    return added(Operation::Sub, {a, b});
}

Graph::Value operator*(Graph::Value a, Graph::Value b) {
    return added(Operation::Mul, {a, b});
}

Graph::Value operator/(Graph::Value a, Graph::Value b) {
    return added(Operation::Div, {a, b});
}

Graph denseGraph(const std::string& name, const Shape& widths, double slope) {
    Graph network;
    graph::layers(network.input("x", {widths.front()}), name, {widths.begin() + 1, widths.end()}, slope);
    return network;
}

} // namespace disenib
