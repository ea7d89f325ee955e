#include "model/graph/NodeShapes.h"

#include "model/core/Text.h"

#include <algorithm>
#include <numeric>

// Each operation's rule for its arguments and its result.
namespace disenib {
namespace {

bool takesSoManyInputs(Operation operation, std::size_t count) {
    switch (operation) {
    case Operation::Input:
        return count == 0;
    case Operation::Concat:
        return count > 0;
    case Operation::Resample:
    case Operation::Add:
    case Operation::Sub:
    case Operation::Mul:
    case Operation::Div:
        return count == 2;
    default:
        return count == 1;
    }
}

std::size_t numbersTakenBy(Operation operation) {
    switch (operation) {
    case Operation::Affine:
        return 2;
    case Operation::Dense:
    case Operation::Convolution:
    case Operation::Max:
        return 1;
    default:
        return 0;
    }
}

Shape convolvedShape(const Shape& image, const Shape& sizes) {
    requireFit(image.size() == 3 && sizes.size() == 4);
    const std::int64_t channels = sizes[0];
    const std::int64_t side = sizes[1];
    const std::int64_t stride = sizes[2];
    const std::int64_t padding = sizes[3];
    const std::int64_t height = image[0] + 2 * padding;
    const std::int64_t width = image[1] + 2 * padding;
    requireFit(side > 0 && stride > 0 && side <= std::min(height, width));
    return {(height - side) / stride + 1, (width - side) / stride + 1, channels};
}

Shape transposedShape(const Shape& input, const Shape& axes) {
    Shape allAxes(input.size());
    std::iota(allAxes.begin(), allAxes.end(), 0);
    requireFit(std::ranges::is_permutation(axes, allAxes));
    Shape result;
    for (const std::int64_t axis : axes) {
        result.push_back(input[axis]);
    }
    return result;
}

Shape slicedShape(Shape shape, const Shape& sizes) {
    requireFit(sizes.size() == 3);
    const std::int64_t axis = sizes[0];
    const std::int64_t start = sizes[1];
    const std::int64_t length = sizes[2];
    requireFit(axis < std::ssize(shape) && start + length <= shape[axis]);
    shape[axis] = length;
    return shape;
}

Shape paddedShape(Shape shape, const Shape& sizes) {
    requireFit(sizes.size() == 3);
    const std::int64_t axis = sizes[0];
    const std::int64_t before = sizes[1];
    const std::int64_t after = sizes[2];
    requireFit(axis < std::ssize(shape));
    shape[axis] += before + after;
    return shape;
}

Shape concatenatedShape(const std::vector<Shape>& parts) {
    std::int64_t length = 0;
    for (const Shape& part : parts) {
        requireFit(part.size() == 1);
        length += part.front();
    }
    return {length};
}

Shape resampledShape(const Shape& image, const Shape& matrix) {
    requireFit(image.size() == 3 && std::min(image[0], image[1]) > 1 && matrix == Shape{6});
    return {valueCount(image)};
}

Shape broadcastShape(const Shape& a, const Shape& b) {
    requireFit(a.size() == b.size());
    Shape result;
    for (std::size_t axis = 0; axis < a.size(); ++axis) {
        requireFit(a[axis] == b[axis] || a[axis] == 1 || b[axis] == 1);
        result.push_back(std::max(a[axis], b[axis]));
    }
    return result;
}

// The node has as many inputs as its operation takes.
Shape shapeByOperation(const Node& node, const std::vector<Shape>& inputs) {
    const Shape& sizes = node.sizes;
    switch (node.operation) {
    case Operation::Input:
    case Operation::Reshape:
        return sizes;
    case Operation::Dense:
        requireFit(inputs[0].size() == 1 && sizes.size() == 1);
        return sizes;
    case Operation::Convolution:
        return convolvedShape(inputs[0], sizes);
    case Operation::Transpose:
        return transposedShape(inputs[0], sizes);
    case Operation::Slice:
        return slicedShape(inputs[0], sizes);
    case Operation::Pad:
        return paddedShape(inputs[0], sizes);
    case Operation::Gather:
        requireFit(inputs[0].size() == 1 && !sizes.empty() && std::ranges::max(sizes) < inputs[0].front());
        return {std::ssize(sizes)};
    case Operation::Concat:
        return concatenatedShape(inputs);
    case Operation::Sum:
        return {inputs[0].begin() + 1, inputs[0].end()};
    case Operation::Resample:
        return resampledShape(inputs[0], inputs[1]);
    case Operation::Add:
    case Operation::Sub:
    case Operation::Mul:
    case Operation::Div:
        return broadcastShape(inputs[0], inputs[1]);
    case Operation::Softmax:
    case Operation::Hardmax:
        requireFit(inputs[0].size() == 1);
        return inputs[0];
    default: // it works on each value alone
        return inputs[0];
    }
}

} // namespace

void requireFit(bool fits) {
    if (!fits) {
        throw Error(translatable("RunFile", "the layers of its networks do not fit together."));
    }
}

Shape shapeOfResult(const Node& node, const std::vector<Shape>& inputs) {
    constexpr std::int64_t mostValues = 100'000'000;
    requireFit(node.operation <= Operation::Hardmax);
    requireFit(takesSoManyInputs(node.operation, inputs.size()));
    requireFit(node.numbers.size() == numbersTakenBy(node.operation));
    for (const std::int64_t size : node.sizes) {
        requireFit(size >= 0 && size <= mostValues);
    }

    Shape shape = shapeByOperation(node, inputs);
    double count = 1; // an integer could overflow
    for (const std::int64_t side : shape) {
        count *= static_cast<double>(side);
    }
    requireFit(!shape.empty() && count >= 1 && count <= mostValues);
    if (node.operation == Operation::Reshape) {
        requireFit(valueCount(shape) == valueCount(inputs[0]));
    }
    return shape;
}

} // namespace disenib
