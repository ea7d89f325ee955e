#include "model/graph/Graph.h"

#include "model/graph/NodeShapes.h"

// Adds nodes to graphs.
namespace disenib {
namespace {

Graph::Value addNode(Operation operation, const std::vector<Graph::Value>& inputs, const Shape& sizes = {},
                     const std::vector<double>& numbers = {}, const std::string& name = {}) {
    Node node{.operation = operation, .sizes = sizes, .numbers = numbers, .name = name};
    for (const Graph::Value& input : inputs) {
        node.inputs.push_back(input.place);
    }
    return inputs.front().graph->add(node);
}

} // namespace

Graph::Value Graph::add(Node node) {
    std::vector<Shape> inputs;
    for (const int place : node.inputs) {
        requireFit(place >= 0 && place < std::ssize(m_nodes));
        inputs.push_back(m_nodes[place].shape);
    }
    node.shape = shapeOfResult(node, inputs);
    m_nodes.push_back(std::move(node));
    return {this, static_cast<int>(m_nodes.size()) - 1};
}

Graph::Value Graph::call(const Graph& other, const std::vector<Value>& arguments) {
    std::vector<int> newPlaces; // in this graph, of each node of `other`
    auto argument = arguments.begin();
    for (Node node : other.nodes()) {
        if (node.operation == Operation::Input) {
            requireFit(argument != arguments.end() && argument->shape() == node.shape);
            newPlaces.push_back(argument->place);
            ++argument;
            continue;
        }
        for (int& place : node.inputs) {
            place = newPlaces[place];
        }
        newPlaces.push_back(add(node).place);
    }
    requireFit(argument == arguments.end() && !newPlaces.empty());
    return {this, newPlaces.back()};
}

bool Graph::hasInput(const std::string& name) const {
    for (const Node& node : m_nodes) {
        if (node.operation == Operation::Input && node.name == name) {
            return true;
        }
    }
    return false;
}

Shapes Graph::weightShapes() const {
    Shapes shapes;
    for (const Node& node : m_nodes) {
        if (node.operation != Operation::Dense && node.operation != Operation::Convolution) {
            continue;
        }
        const std::int64_t outputs = node.sizes[0];
        const std::int64_t inputs = m_nodes[node.inputs[0]].shape.back();
        if (node.operation == Operation::Dense) {
            shapes[node.name + ".weight"] = {outputs, inputs};
        } else {
            const std::int64_t side = node.sizes[1];
            shapes[node.name + ".weight"] = {outputs, inputs, side, side};
        }
        shapes[node.name + ".bias"] = {outputs};
    }
    return shapes;
}

namespace graph {

Value dense(Value x, const std::string& name, std::int64_t outputs, double slope) {
    return addNode(Operation::Dense, {x}, {outputs}, {slope}, name);
}

Value convolution(Value x, const std::string& name, const Shape& outputsSideStridePadding, double slope) {
    return addNode(Operation::Convolution, {x}, outputsSideStridePadding, {slope}, name);
}

Value layers(Value x, const std::string& name, const Shape& widths, double slope, double lastSlope) {
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const bool isLast = index + 1 == widths.size();
        x = dense(x, name + "." + std::to_string(2 * index), widths[index], isLast ? lastSlope : slope);
    }
    return x;
}

Value reshape(Value x, const Shape& shape) {
    return addNode(Operation::Reshape, {x}, shape);
}

Value transpose(Value x, const Shape& axes) {
    return addNode(Operation::Transpose, {x}, axes);
}

Value slice(Value x, std::int64_t start, std::int64_t length, std::int64_t axis) {
    if (start == 0 && length == x.shape().at(axis)) {
        return x;
    }
    return addNode(Operation::Slice, {x}, {axis, start, length});
}

Value pad(Value x, std::int64_t before, std::int64_t after, std::int64_t axis) {
    if (before + after == 0) {
        return x;
    }
    return addNode(Operation::Pad, {x}, {axis, before, after});
}

Value gather(Value x, const Shape& places) {
    return addNode(Operation::Gather, {x}, places);
}

Value concat(const std::vector<Value>& parts) {
    return addNode(Operation::Concat, parts);
}

Value resample(Value image, Value matrix) {
    return addNode(Operation::Resample, {image, matrix});
}

Value affine(Value x, double scale, double offset) {
    return addNode(Operation::Affine, {x}, {}, {scale, offset});
}

Value atLeast(Value x, double floor) {
    return addNode(Operation::Max, {x}, {}, {floor});
}

Value atMost(Value x, double ceiling) {
    return affine(atLeast(affine(x, -1), -ceiling), -1); // min(x, c) = -max(-x, -c)
}

Value apply(Operation operation, Value x) {
    return addNode(operation, {x});
}

} // namespace graph

Graph::Value operator+(Graph::Value a, Graph::Value b) {
    return addNode(Operation::Add, {a, b});
}

Graph::Value operator-(Graph::Value a, Graph::Value b) {
    return addNode(Operation::Sub, {a, b});
}

Graph::Value operator*(Graph::Value a, Graph::Value b) {
    return addNode(Operation::Mul, {a, b});
}

Graph::Value operator/(Graph::Value a, Graph::Value b) {
    return addNode(Operation::Div, {a, b});
}

Graph denseGraph(const std::string& name, const Shape& widths, double slope) {
    Graph network;
    const Graph::Value x = network.input("x", {widths.front()});
    const Shape layerWidths(widths.begin() + 1, widths.end());
    graph::layers(x, name, layerWidths, slope);
    return network;
}

} // namespace disenib
