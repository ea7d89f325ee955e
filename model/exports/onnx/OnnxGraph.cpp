#include "model/exports/onnx/OnnxGraph.h"

#include <onnx/checker.h>

namespace disenib {
namespace {

using Value = OnnxGraph::Value;

void describe(onnx::ValueInfoProto& info, const std::string& name, const Shape& shape, const Array& offsets) {
    info.set_name(name);
    auto& type = *info.mutable_type()->mutable_tensor_type();
    type.set_elem_type(offsets.type() == ElementType::F64 ? onnx::TensorProto::DOUBLE : onnx::TensorProto::FLOAT);
    type.mutable_shape()->add_dim()->set_dim_param("N");
    std::ranges::for_each(shape, [&](std::int64_t side) { type.mutable_shape()->add_dim()->set_dim_value(side); });
}

// F64 if any is not 0.
Array offsetsOf(std::span<const Field> fields) {
    return inOwnUnits(fields, {ElementType::F32, {std::ssize(fields)}, std::vector<float>(fields.size())});
}

} // namespace

Value OnnxGraph::input(const std::string& name, const Shape& shape, std::span<const Field> fields) {
    const Array offsets = offsetsOf(fields);
    describe(*m_model.mutable_graph()->add_input(), name, shape, offsets);
    return offsets.type() == ElementType::F32 ? name
                                              : node("Cast", {node("Sub", {name, constant(offsets)})},
                                                     {{"to", std::int64_t{onnx::TensorProto::FLOAT}}});
}

void OnnxGraph::output(const std::string& name, Value value, const Shape& shape, std::span<const Field> fields) {
    const Array offsets = offsetsOf(fields);
    if (offsets.type() == ElementType::F64) {
        value =
            node("Add", {node("Cast", {value}, {{"to", std::int64_t{onnx::TensorProto::DOUBLE}}}), constant(offsets)});
    }
    node("Identity", {value});
    m_model.mutable_graph()->mutable_node()->rbegin()->set_output(0, name);
    describe(*m_model.mutable_graph()->add_output(), name, shape, offsets);
}

Value OnnxGraph::node(const char* operation, const std::vector<Value>& inputs,
                      const std::map<std::string, Attribute>& attributes) {
    onnx::NodeProto& added = *m_model.mutable_graph()->add_node();
    added.set_op_type(operation);
    std::ranges::for_each(inputs, [&](const Value& value) { added.add_input(value); });
    added.add_output('v' + std::to_string(++m_valueCount));
    for (const auto& [name, value] : attributes) {
        using Proto = onnx::AttributeProto;
        Proto& attribute = *added.add_attribute();
        attribute.set_name(name);
        attribute.set_type(std::array{Proto::INT, Proto::FLOAT, Proto::INTS, Proto::STRING}.at(value.index()));
        if (const auto* list = std::get_if<Shape>(&value)) {
            attribute.mutable_ints()->Add(list->begin(), list->end());
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            attribute.set_s(*text);
        } else {
            value.index() == 0 ? attribute.set_i(std::get<0>(value)) : attribute.set_f(std::get<1>(value));
        }
    }
    return added.output(0);
}

Value OnnxGraph::constant(const Array& array) {
    onnx::TensorProto& tensor = *m_model.mutable_graph()->add_initializer();
    tensor.set_name('c' + std::to_string(++m_valueCount));
    using Proto = onnx::TensorProto; // in the order of ElementType, with bytes as truth values
    constexpr std::array types{Proto::BOOL, Proto::INT32, Proto::INT64, Proto::FLOAT16, Proto::FLOAT, Proto::DOUBLE};
    tensor.set_data_type(types.at(static_cast<std::size_t>(array.type())));
    tensor.mutable_dims()->Add(array.shape().begin(), array.shape().end());
    tensor.set_raw_data(array.bytes().data(), array.bytes().size());
    return tensor.name();
}

Value OnnxGraph::slice(const Value& x, std::int64_t start, std::int64_t length, std::int64_t axis) {
    return node("Slice", {x, integers({start}), integers({start + length}), integers({axis})});
}

Value OnnxGraph::reshape(const Value& x, Shape shape) {
    shape.insert(shape.begin(), 0); // keeps the batch
    return node("Reshape", {x, integers(shape)});
}

Value OnnxGraph::resampled(const Value& image, const Value& matrix, const Shape& shape) {
    const float halfWidth = static_cast<float>(shape[1] - 1) / 2;
    const float halfHeight = static_cast<float>(shape[0] - 1) / 2;
    std::vector<float> places; // (x, y, 1) of each pixel, from the middle
    for (std::int64_t pixel = 0; pixel < shape[0] * shape[1]; ++pixel) {
        const auto [y, x] = std::div(pixel, shape[1]);
        places.insert(places.end(), {static_cast<float>(x) - halfWidth, static_cast<float>(y) - halfHeight, 1});
    }
    const Value columns = node("Transpose", {reshape(matrix, {2, 3})}, {{"perm", Shape{0, 2, 1}}});
    const Value from = node("MatMul", {constant({ElementType::F32, {shape[0] * shape[1], 3}, places}), columns});
    const Value grid = reshape(node("Div", {from, floats({halfWidth, halfHeight})}), {shape[0], shape[1], 2});
    const Value moved =
        node("GridSample", {channelsFirst(image), grid}, {{"align_corners", 1}, {"padding_mode", "border"}});
    return reshape(channelsLast(moved), {valueCount(shape)});
}

Value OnnxGraph::resultOf(const Node& it, const std::vector<Value>& inputs, const Shape& inputShape) {
    using enum Operation;
    const Value& x = inputs.front();
    const auto layer = [&](const char* kind, const Value& input, const std::map<std::string, Attribute>& attributes) {
        const Value sum =
            node(kind, {input, constant(m_weights.at(it.name + ".weight")), constant(m_weights.at(it.name + ".bias"))},
                 attributes);
        return it.numbers[0] == 1 ? sum : node("LeakyRelu", {sum}, {{"alpha", static_cast<float>(it.numbers[0])}});
    };
    Shape sizes = it.sizes;
    switch (it.operation) {
    case Dense:
        return layer("Gemm", x, {{"transB", 1}});
    case Convolution:
        return channelsLast(layer(
            "Conv", channelsFirst(x),
            {{"kernel_shape", Shape(2, sizes[1])}, {"strides", Shape(2, sizes[2])}, {"pads", Shape(4, sizes[3])}}));
    case Reshape:
        return reshape(x, sizes);
    case Transpose:
        std::ranges::for_each(sizes, [](std::int64_t& axis) { ++axis; });
        sizes.insert(sizes.begin(), 0);
        return node("Transpose", {x}, {{"perm", sizes}});
    case Slice:
        return slice(x, sizes[1], sizes[2], sizes[0] + 1);
    case Pad:
        sizes.assign(2 * (it.shape.size() + 1), 0); // before each axis, and then after each
        sizes[it.sizes[0] + 1] = it.sizes[1];
        sizes[it.shape.size() + it.sizes[0] + 2] = it.sizes[2];
        return node("Pad", {x, integers(sizes)});
    case Gather:
        return node("Gather", {x, integers(sizes)}, {{"axis", 1}});
    case Concat:
        return concat(inputs);
    case Sum:
        return node("ReduceSum", {x, integers({1})}, {{"keepdims", 0}});
    case Resample:
        return resampled(x, inputs[1], inputShape);
    case Detach:
        return x;
    case Affine:
        return node("Add", {node("Mul", {x, scalar(it.numbers[0])}), scalar(it.numbers[1])});
    case Max:
        return node("Max", {x, scalar(it.numbers[0])});
    default:
        return node(operationNames.at(static_cast<std::size_t>(it.operation)), inputs);
    }
}

Value OnnxGraph::call(const Graph& graph, const std::vector<Value>& arguments) {
    std::vector<Value> values;
    for (auto argument = arguments.begin(); const Node& it : graph.nodes()) {
        std::vector<Value> inputs;
        std::ranges::for_each(it.inputs, [&](int place) { inputs.push_back(values[place]); });
        values.push_back(inputs.empty() ? *argument++ : resultOf(it, inputs, graph.nodes()[it.inputs[0]].shape));
    }
    return values.back();
}

QByteArray OnnxGraph::finish(const std::string& name) {
    m_model.set_ir_version(8);
    m_model.add_opset_import()->set_version(16); // the first with GridSample
    m_model.set_producer_name("disenib");
    m_model.set_producer_version(DISENIB_VERSION);
    m_model.mutable_graph()->set_name(name);
    onnx::checker::check_model(m_model);
    return QByteArray::fromStdString(m_model.SerializeAsString());
}

} // namespace disenib
