#include "model/graph/torch/GraphRunner.h"

#include "model/kernels/Convolution.h"
#include "model/kernels/Resampling.h"

#include <algorithm>

// Each of a graph's operations in LibTorch. Axis 0 of a tensor is the batch, so a node's axes are one further on.
namespace disenib {
namespace {

Weights weightsOf(const Node& node, const Parameters& parameters) {
    return {parameters.at(node.name + ".weight"), parameters.at(node.name + ".bias"), node.numbers[0]};
}

bool readsPlace(const Node& node, int place) {
    return std::ranges::count(node.inputs, place) > 0;
}

// Dense layers in a row run as one, where nothing else reads what lies between them.
bool feedsOnlyNextDense(const std::vector<Node>& nodes, int place) {
    const int next = place + 1;
    if (next == std::ssize(nodes) || nodes[next].operation != Operation::Dense || !readsPlace(nodes[next], place)) {
        return false;
    }
    for (int later = next + 1; later < std::ssize(nodes); ++later) {
        if (readsPlace(nodes[later], place)) {
            return false;
        }
    }
    return true;
}

Tensor reshapeRows(const Tensor& x, Shape shape) {
    shape.insert(shape.begin(), x.size(0));
    return x.reshape(shape);
}

Tensor transposeRows(const Tensor& x, const Shape& axes) {
    Shape order{0};
    for (const std::int64_t axis : axes) {
        order.push_back(axis + 1);
    }
    return x.permute(order);
}

Tensor padRows(const Tensor& x, std::int64_t axis, std::int64_t before, std::int64_t after) {
    const std::int64_t laterAxes = x.dim() - axis - 2;
    Shape amounts(2 * laterAxes, 0); // LibTorch takes a pair for each axis, from the last backwards
    amounts.push_back(before);
    amounts.push_back(after);
    return at::constant_pad_nd(x, amounts);
}

// It skips a step that would change nothing.
Tensor scaleAndOffset(const Tensor& x, double scale, double offset) {
    if (offset == 0) {
        return x * scale;
    }
    if (scale == 1) {
        return x + offset;
    }
    return x * scale + offset;
}

// Of any node but an input or a dense layer.
Tensor resultOf(const Node& node, const std::vector<Tensor>& inputs, const Parameters& parameters) {
    using enum Operation;
    const Tensor& x = inputs.front();
    const Shape& sizes = node.sizes;
    // clang-format off
    switch (node.operation) {
    case Convolution: return convolve(x, weightsOf(node, parameters), /*stride=*/sizes[2], /*padding=*/sizes[3]);
    case Reshape: return reshapeRows(x, sizes);
    case Transpose: return transposeRows(x, sizes);
    case Slice: return x.narrow(sizes[0] + 1, /*start=*/sizes[1], /*length=*/sizes[2]);
    case Pad: return padRows(x, /*axis=*/sizes[0], /*before=*/sizes[1], /*after=*/sizes[2]);
    case Gather: return x.gather(1, sendTo(x.device(), at::tensor(sizes)).expand({x.size(0), -1}));
    case Concat: return at::cat(inputs, 1);
    case Sum: return x.sum(1);
    case Resample: return resampled(x, inputs[1].view({-1, 2, 3}));
    case Detach: return x.detach();
    case Affine: return scaleAndOffset(x, node.numbers[0], node.numbers[1]);
    case Max: return x.clamp_min(node.numbers[0]);
    case Add: return x + inputs[1];
    case Sub: return x - inputs[1];
    case Mul: return x * inputs[1];
    case Div: return x / inputs[1];
    case Tanh: return x.tanh();
    case Sigmoid: return x.sigmoid();
    case Exp: return x.exp();
    case Sqrt: return x.sqrt();
    case Sin: return x.sin();
    case Cos: return x.cos();
    case Softmax: return x.softmax(1);
    default: return oneHot(x.argmax(1), x.size(1)).to(x.dtype()); // Hardmax
    }
    // clang-format on
}

} // namespace

Tensor runGraph(const Graph& graph, const Parameters& parameters, const std::vector<Tensor>& arguments) {
    const std::vector<Node>& nodes = graph.nodes();
    std::vector<Tensor> values; // of each node so far
    std::vector<Tensor> inputs;
    std::vector<Weights> waitingLayers; // dense ones, which run together with the last of their row
    std::size_t nextArgument = 0;
    for (int place = 0; place < std::ssize(nodes); ++place) {
        const Node& node = nodes[place];
        inputs.clear();
        for (const int input : node.inputs) {
            inputs.push_back(values[input]);
        }

        if (node.operation == Operation::Input) {
            const Tensor& argument = arguments.at(nextArgument++);
            TORCH_CHECK(argument.sizes().slice(1) == node.shape, "wrong shape of ", node.name);
            values.push_back(argument);
        } else if (node.operation == Operation::Dense) {
            waitingLayers.push_back(weightsOf(node, parameters));
            if (feedsOnlyNextDense(nodes, place)) {
                values.push_back(inputs[0]); // the row's input is passed on unchanged
            } else {
                values.push_back(dense(inputs[0], waitingLayers));
                waitingLayers.clear();
            }
        } else {
            values.push_back(resultOf(node, inputs, parameters));
        }
    }
    return values.back();
}

} // namespace disenib
