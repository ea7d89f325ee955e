#include "model/graph/torch/GraphRunner.h"

#include "model/kernels/Dense.h"
#include "model/kernels/Resampling.h"

#include <algorithm>

namespace disenib {
namespace {

Weights weightsOf(const Node& node, const Parameters& parameters) {
    return {parameters.at(node.name + ".weight"), parameters.at(node.name + ".bias"), node.numbers[0]};
}

// Dense layers in a row run as one, where nothing else reads what lies between them.
bool feedsOnlyNextDense(const std::vector<Node>& nodes, int place) {
    const auto reads = [place](const Node& node) { return std::ranges::count(node.inputs, place) > 0; };
    return place + 1 < std::ssize(nodes) && nodes[place + 1].operation == Operation::Dense && reads(nodes[place + 1]) &&
           std::none_of(nodes.begin() + place + 2, nodes.end(), reads);
}

// Axis 0 of a tensor is the batch, so a node's axes are one further on.
Tensor resultOf(const Node& node, const std::vector<Tensor>& inputs, const Parameters& parameters) {
    using enum Operation;
    const Tensor& x = inputs.front();
    Shape sizes = node.sizes;
    // clang-format off
    switch (node.operation) {
    case Convolution: return convolve(x, weightsOf(node, parameters), sizes[2], sizes[3]);
    case Reshape:
        sizes.insert(sizes.begin(), x.size(0));
        return x.reshape(sizes);
    case Transpose:
        std::ranges::for_each(sizes, [](std::int64_t& axis) { ++axis; });
        sizes.insert(sizes.begin(), 0);
        return x.permute(sizes);
    case Slice: return x.narrow(sizes[0] + 1, sizes[1], sizes[2]);
    case Pad:
        sizes.assign(2 * (node.shape.size() - sizes[0] - 1), 0); // from the last axis backwards
        sizes.insert(sizes.end(), {node.sizes[1], node.sizes[2]});
        return at::constant_pad_nd(x, sizes);
    case Gather: return x.gather(1, sendTo(x.device(), at::tensor(sizes)).expand({x.size(0), -1}));
    case Concat: return at::cat(inputs, 1);
    case Sum: return x.sum(1);
    case Resample: return resampled(x, inputs[1].view({-1, 2, 3}));
    case Detach: return x.detach();
    case Affine:
        return node.numbers[1] == 0 ? x * node.numbers[0] : (node.numbers[0] == 1 ? x : x * node.numbers[0]) + node.numbers[1];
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
    std::vector<Tensor> values;
    std::vector<Tensor> inputs;
    std::vector<Weights> waiting;
    std::size_t given = 0;
    for (const Node& node : graph.nodes()) {
        inputs.clear();
        std::ranges::for_each(node.inputs, [&](int place) { inputs.push_back(values[place]); });
        if (node.operation == Operation::Input) {
            TORCH_CHECK(values.emplace_back(arguments.at(given++)).sizes().slice(1) == node.shape, "wrong shape of ",
                        node.name);
        } else if (node.operation == Operation::Dense) {
            waiting.push_back(weightsOf(node, parameters));
            values.push_back(feedsOnlyNextDense(graph.nodes(), static_cast<int>(values.size()))
                                 ? inputs[0]
                                 : dense(inputs[0], std::exchange(waiting, {})));
        } else {
            values.push_back(resultOf(node, inputs, parameters));
        }
    }
    return values.back();
}

} // namespace disenib
