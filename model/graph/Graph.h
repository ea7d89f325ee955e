#pragma once

#include "model/core/Array.h"

#include <array>

// Networks as lists of operations, and the functions that build them.
namespace disenib {

using Shapes = std::map<std::string, Shape>;

// All that a network is made of. Each works on every row of a batch, and its axes are those of one row. An image is
// [height, width, channels]. The functions below say what each does.
// clang-format off
enum class Operation : std::uint8_t {
    Input, Dense, Convolution, Reshape, Transpose, Slice, Pad, Gather, Concat, Sum, Resample, Detach, Affine, Max,
    Add, Sub, Mul, Div, Tanh, Sigmoid, Exp, Sqrt, Sin, Cos, Softmax, Hardmax };
// From Add on, these are ONNX's names too.
inline constexpr std::array operationNames{
    "Input", "Dense", "Convolution", "Reshape", "Transpose", "Slice", "Pad", "Gather", "Concat", "Sum", "Resample",
    "Detach", "Affine", "Max", "Add", "Sub", "Mul", "Div", "Tanh", "Sigmoid", "Exp", "Sqrt", "Sin", "Cos", "Softmax",
    "Hardmax"};
// clang-format on

struct Node {
    Operation operation;
    std::vector<int> inputs; // places of earlier nodes
    Shape sizes;
    std::vector<double> numbers;
    std::string name; // of an input, or of the arrays `name`.weight and `name`.bias
    Shape shape;      // of one row of its result, which Graph::add() works out

    bool operator==(const Node&) const = default;
};

// A function as plain data. LibTorch, ONNX and the web page each run it. Its result is that of its last node.
class Graph {
public:
    // A node's result, while the graph is being built.
    struct Value {
        Graph* graph;
        int place;

        [[nodiscard]] Shape shape() const { return graph->nodes()[place].shape; }
    };

    // Throws Error if the node does not fit its inputs.
    Value add(Node node);
    Value input(const std::string& name, const Shape& shape) { return add({Operation::Input, {}, shape, {}, name}); }
    // Adds the nodes of `other`, with `arguments` as its inputs.
    Value call(const Graph& other, const std::vector<Value>& arguments);

    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    [[nodiscard]] bool hasInput(const std::string& name) const;
    [[nodiscard]] Shapes weightShapes() const;

    bool operator==(const Graph&) const = default;

private:
    std::vector<Node> m_nodes;
};

// Each function adds nodes to the graph of its argument. Run files store the nodes in the order in which they are
// added, and C++ may evaluate arguments in any order. So at most one argument of a call, or of an operator, may add
// nodes.
namespace graph {

using Value = Graph::Value;

// Both end in a leaky ReLU. A slope of 1 is no activation.
Value dense(Value x, const std::string& name, std::int64_t outputs, double slope = 1);
Value convolution(Value x, const std::string& name, const Shape& outputsSideStridePadding, double slope);
// Dense layers with activations between them, numbered as in a PyTorch Sequential.
Value layers(Value x, const std::string& name, const Shape& widths, double slope = 0, double lastSlope = 1);

Value reshape(Value x, const Shape& shape);
Value transpose(Value x, const Shape& axes);
Value slice(Value x, std::int64_t start, std::int64_t length, std::int64_t axis = 0);
Value pad(Value x, std::int64_t before, std::int64_t after, std::int64_t axis = 0); // with zeros
Value gather(Value x, const Shape& places);
Value concat(const std::vector<Value>& parts);
// Reads each pixel of an image from where a 2×3 matrix takes its (x, y, 1), in pixels from the middle. The edge
// repeats.
Value resample(Value image, Value matrix);
Value affine(Value x, double scale, double offset = 0);
Value atLeast(Value x, double floor);
Value atMost(Value x, double ceiling);
// Sum adds along the first axis, Detach stops the gradient, and Hardmax is 1 at the largest value and 0 elsewhere.
Value apply(Operation operation, Value x);

} // namespace graph

// An axis of length 1 is repeated to fit the other side.
Graph::Value operator+(Graph::Value a, Graph::Value b);
Graph::Value operator-(Graph::Value a, Graph::Value b);
Graph::Value operator*(Graph::Value a, Graph::Value b);
Graph::Value operator/(Graph::Value a, Graph::Value b);

// A graph of dense layers alone. `widths` starts with the input's.
Graph denseGraph(const std::string& name, const Shape& widths, double slope = 0);

} // namespace disenib
