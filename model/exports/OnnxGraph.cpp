#include "model/exports/OnnxGraph.h"

#include <onnx/checker.h>

// Builds one ONNX model, from single nodes and from whole graphs.
namespace disenib {
namespace {

// The program's only constants of bytes are masks.
onnx::TensorProto::DataType onnxTypeOf(ElementType type) {
    switch (type) {
    case ElementType::U8:
        return onnx::TensorProto::BOOL;
    case ElementType::I32:
        return onnx::TensorProto::INT32;
    case ElementType::I64:
        return onnx::TensorProto::INT64;
    case ElementType::F16:
        return onnx::TensorProto::FLOAT16;
    case ElementType::F32:
        return onnx::TensorProto::FLOAT;
    case ElementType::F64:
        return onnx::TensorProto::DOUBLE;
    }
    return onnx::TensorProto::UNDEFINED;
}

void declareValue(onnx::ValueInfoProto& info, const std::string& name, const Shape& shape, ElementType type) {
    info.set_name(name);
    auto& tensor = *info.mutable_type()->mutable_tensor_type();
    tensor.set_elem_type(onnxTypeOf(type));
    tensor.mutable_shape()->add_dim()->set_dim_param("N");
    for (const std::int64_t side : shape) {
        tensor.mutable_shape()->add_dim()->set_dim_value(side);
    }
}

void setAttribute(onnx::AttributeProto& attribute, const std::string& name, const OnnxGraph::Attribute& value) {
    attribute.set_name(name);
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        attribute.set_type(onnx::AttributeProto::INT);
        attribute.set_i(*integer);
    } else if (const auto* number = std::get_if<float>(&value)) {
        attribute.set_type(onnx::AttributeProto::FLOAT);
        attribute.set_f(*number);
    } else if (const auto* list = std::get_if<Shape>(&value)) {
        attribute.set_type(onnx::AttributeProto::INTS);
        attribute.mutable_ints()->Add(list->begin(), list->end());
    } else {
        attribute.set_type(onnx::AttributeProto::STRING);
        attribute.set_s(std::get<std::string>(value));
    }
}

// The fields' offsets as F64, or F32 zeros if none has one.
Array offsetsOf(std::span<const Field> fields) {
    return inOwnUnits(fields, {ElementType::F32, {std::ssize(fields)}, std::vector<float>(fields.size())});
}

} // namespace

OnnxGraph::Value OnnxGraph::input(const std::string& name, const Shape& shape, std::span<const Field> fields) {
    const Array offsets = offsetsOf(fields);
    declareValue(*m_model.mutable_graph()->add_input(), name, shape, offsets.type());
    if (offsets.type() == ElementType::F64) {
        return asFloat(sub(name, constant(offsets)));
    }
    return name;
}

void OnnxGraph::output(const std::string& name, Value value, const Shape& shape, std::span<const Field> fields) {
    const Array offsets = offsetsOf(fields);
    if (offsets.type() == ElementType::F64) {
        value = cast(value, onnx::TensorProto::DOUBLE);
        value = add(value, constant(offsets));
    }
    node("Identity", {value}); // only to give the value its name
    m_model.mutable_graph()->mutable_node()->rbegin()->set_output(0, name);
    declareValue(*m_model.mutable_graph()->add_output(), name, shape, offsets.type());
}

OnnxGraph::Value OnnxGraph::node(const char* operation, const std::vector<Value>& inputs,
                                 const Attributes& attributes) {
    onnx::NodeProto& added = *m_model.mutable_graph()->add_node();
    added.set_op_type(operation);
    for (const Value& value : inputs) {
        added.add_input(value);
    }
    added.add_output('v' + std::to_string(++m_valueCount));
    for (const auto& [name, value] : attributes) {
        setAttribute(*added.add_attribute(), name, value);
    }
    return added.output(0);
}

OnnxGraph::Value OnnxGraph::constant(const Array& array) {
    onnx::TensorProto& tensor = *m_model.mutable_graph()->add_initializer();
    tensor.set_name('c' + std::to_string(++m_valueCount));
    tensor.set_data_type(onnxTypeOf(array.type()));
    tensor.mutable_dims()->Add(array.shape().begin(), array.shape().end());
    tensor.set_raw_data(array.bytes().data(), array.bytes().size());
    return tensor.name();
}

OnnxGraph::Value OnnxGraph::scalar(double value) {
    return constant({ElementType::F32, {}, std::vector{static_cast<float>(value)}});
}

OnnxGraph::Value OnnxGraph::floats(const std::vector<float>& values) {
    return constant({ElementType::F32, {std::ssize(values)}, values});
}

OnnxGraph::Value OnnxGraph::integers(const Shape& values) {
    return constant({ElementType::I64, {std::ssize(values)}, values});
}

OnnxGraph::Value OnnxGraph::mask(const std::vector<bool>& values) {
    return constant({ElementType::U8, {std::ssize(values)}, std::vector<std::uint8_t>(values.begin(), values.end())});
}

OnnxGraph::Value OnnxGraph::slice(const Value& x, std::int64_t start, std::int64_t length, std::int64_t axis) {
    return node("Slice", {x, integers({start}), integers({start + length}), integers({axis})});
}

OnnxGraph::Value OnnxGraph::reshape(const Value& x, Shape shape) {
    shape.insert(shape.begin(), 0); // keeps the batch
    return node("Reshape", {x, integers(shape)});
}

OnnxGraph::Value OnnxGraph::layer(const char* operation, const Node& source, const Value& x,
                                  const Attributes& attributes) {
    const Value weight = constant(m_weights.at(source.name + ".weight"));
    const Value bias = constant(m_weights.at(source.name + ".bias"));
    Value sum = node(operation, {x, weight, bias}, attributes);
    const double slope = source.numbers[0];
    if (slope == 1) {
        return sum;
    }
    return node("LeakyRelu", {sum}, {{"alpha", static_cast<float>(slope)}});
}

OnnxGraph::Value OnnxGraph::convolved(const Node& source, const Value& x) {
    const std::int64_t side = source.sizes[1];
    const std::int64_t stride = source.sizes[2];
    const std::int64_t padding = source.sizes[3];
    const Attributes attributes{{"kernel_shape", Shape{side, side}},
                                {"strides", Shape{stride, stride}},
                                {"pads", Shape{padding, padding, padding, padding}}};
    return channelsLast(layer("Conv", source, channelsFirst(x), attributes));
}

OnnxGraph::Value OnnxGraph::transposed(const Node& source, const Value& x) {
    Shape axes{0}; // the batch stays first
    for (const std::int64_t axis : source.sizes) {
        axes.push_back(axis + 1);
    }
    return node("Transpose", {x}, {{"perm", axes}});
}

OnnxGraph::Value OnnxGraph::padded(const Node& source, const Value& x) {
    const std::int64_t axisCount = std::ssize(source.shape) + 1;
    const std::int64_t axis = source.sizes[0] + 1;
    Shape pads(2 * axisCount); // before each axis, and then after each
    pads[axis] = source.sizes[1];
    pads[axisCount + axis] = source.sizes[2];
    return node("Pad", {x, integers(pads)});
}

OnnxGraph::Value OnnxGraph::resampled(const Value& image, const Value& matrix, const Shape& shape) {
    const std::int64_t height = shape[0];
    const std::int64_t width = shape[1];
    const float halfWidth = static_cast<float>(width - 1) / 2;
    const float halfHeight = static_cast<float>(height - 1) / 2;
    std::vector<float> places; // (x, y, 1) of each pixel, from the middle
    for (std::int64_t y = 0; y < height; ++y) {
        for (std::int64_t x = 0; x < width; ++x) {
            places.push_back(static_cast<float>(x) - halfWidth);
            places.push_back(static_cast<float>(y) - halfHeight);
            places.push_back(1);
        }
    }
    const Value columns = node("Transpose", {reshape(matrix, {2, 3})}, {{"perm", Shape{0, 2, 1}}});
    const Value sources = node("MatMul", {constant({ElementType::F32, {height * width, 3}, places}), columns});
    // GridSample's coordinates run from -1 to 1.
    const Value grid = reshape(div(sources, floats({halfWidth, halfHeight})), {height, width, 2});
    const Value moved =
        node("GridSample", {channelsFirst(image), grid}, {{"align_corners", 1}, {"padding_mode", "border"}});
    return reshape(channelsLast(moved), {valueCount(shape)});
}

OnnxGraph::Value OnnxGraph::translated(const Node& source, const std::vector<Value>& inputs, const Shape& inputShape) {
    const Value& x = inputs.front();
    switch (source.operation) {
    case Operation::Dense:
        return layer("Gemm", source, x, {{"transB", 1}});
    case Operation::Convolution:
        return convolved(source, x);
    case Operation::Reshape:
        return reshape(x, source.sizes);
    case Operation::Transpose:
        return transposed(source, x);
    case Operation::Slice: // its sizes are the axis, the start and the length
        return slice(x, source.sizes[1], source.sizes[2], source.sizes[0] + 1);
    case Operation::Pad:
        return padded(source, x);
    case Operation::Gather:
        return gather(x, source.sizes);
    case Operation::Concat:
        return concat(inputs);
    case Operation::Sum:
        return node("ReduceSum", {x, integers({1})}, {{"keepdims", 0}});
    case Operation::Resample:
        return resampled(x, inputs[1], inputShape);
    case Operation::Detach:
        return x;
    case Operation::Affine: {
        const Value scaled = mul(x, scalar(source.numbers[0]));
        return add(scaled, scalar(source.numbers[1]));
    }
    case Operation::Max:
        return node("Max", {x, scalar(source.numbers[0])});
    default: // the others have ONNX's own names
        return node(operationNames.at(static_cast<std::size_t>(source.operation)), inputs);
    }
}

OnnxGraph::Value OnnxGraph::call(const Graph& graph, const std::vector<Value>& arguments) {
    std::vector<Value> values; // of each node
    std::size_t nextArgument = 0;
    for (const Node& source : graph.nodes()) {
        if (source.operation == Operation::Input) {
            values.push_back(arguments[nextArgument]);
            ++nextArgument;
            continue;
        }
        std::vector<Value> inputs;
        inputs.reserve(source.inputs.size());
        for (const int place : source.inputs) {
            inputs.push_back(values[place]);
        }
        values.push_back(translated(source, inputs, graph.nodes()[source.inputs.front()].shape));
    }
    return values.back();
}

QByteArray OnnxGraph::finish(const std::string& name) {
    constexpr int operatorSet = 16; // the first with GridSample
    constexpr int irVersion = 8;    // the one that came with it
    m_model.set_ir_version(irVersion);
    m_model.add_opset_import()->set_version(operatorSet);
    m_model.set_producer_name("disenib");
    m_model.set_producer_version(DISENIB_VERSION);
    m_model.mutable_graph()->set_name(name);
    onnx::checker::check_model(m_model);
    return QByteArray::fromStdString(m_model.SerializeAsString());
}

} // namespace disenib
