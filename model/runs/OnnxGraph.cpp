#include "model/runs/OnnxGraph.h"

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

struct LayerWriter {
    OnnxGraph& graph;
    const Arrays& weights;
    const Value& x;

    [[nodiscard]] std::vector<Value> withWeights(const Value& input, const std::string& name) const {
        return {input, graph.constant(weights.at(name + ".weight")), graph.constant(weights.at(name + ".bias"))};
    }

    [[nodiscard]] Value activated(const Value& sum, double slope) const {
        return slope == 1   ? sum
               : slope == 0 ? graph.node("Relu", {sum})
                            : graph.node("LeakyRelu", {sum}, {{"alpha", static_cast<float>(slope)}});
    }

    Value operator()(const layer::Dense& it) const {
        return activated(graph.node("Gemm", withWeights(x, it.name), {{"transB", 1}}), it.slope);
    }

    Value operator()(const layer::Convolution& it) const {
        const Value sum = graph.node("Conv", withWeights(graph.channelsFirst(x), it.name),
                                     {{"strides", Shape(2, it.stride)}, {"pads", Shape(4, it.padding)}});
        return graph.channelsLast(activated(sum, it.slope));
    }

    Value operator()(const layer::Reshape& it) const { return graph.reshape(x, it.shape); }
    Value operator()(const layer::ZeroPad& it) const {
        return graph.node("Pad", {x, graph.integers({0, 0, 0, 0, 0, it.below, it.right, 0})});
    }

    Value operator()(const layer::PixelShuffle& it) const {
        const Value fine = graph.channelsLast(
            graph.node("DepthToSpace", {graph.channelsFirst(x)}, {{"blocksize", it.factor}, {"mode", "CRD"}}));
        return graph.slice(graph.slice(fine, it.factor / 2, it.height), it.factor / 2, it.width, 2);
    }

    Value operator()(const layer::Affine& it) const {
        return graph.node("Add", {graph.node("Mul", {x, graph.scalar(it.scale)}), graph.scalar(it.offset)});
    }
    Value operator()(layer::Tanh /*it*/) const { return graph.node("Tanh", {x}); }
    Value operator()(layer::Softmax /*it*/) const { return graph.node("Softmax", {x}); }
    Value operator()(layer::Sigmoid /*it*/) const { return graph.node("Sigmoid", {x}); }

    Value operator()(const layer::GroupSoftmax& it) const {
        std::vector<Value> parts;
        std::int64_t done = 0;
        for (const auto& [start, length] : it.groups) {
            parts.insert(parts.end(),
                         {graph.slice(x, done, start - done), graph.node("Softmax", {graph.slice(x, start, length)})});
            done = start + length;
        }
        parts.push_back(graph.slice(x, done, std::numeric_limits<int>::max()));
        return graph.concat(parts);
    }
};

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

Value OnnxGraph::apply(const Layers& layers, Value x) {
    for (const Layer& layer : layers) {
        x = std::visit(LayerWriter{*this, m_weights, x}, layer);
    }
    return x;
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
