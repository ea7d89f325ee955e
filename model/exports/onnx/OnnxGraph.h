#pragma once

#include "model/core/Fields.h"
#include "model/graph/Graph.h"

#include <QByteArray>
#include <onnx/onnx_pb.h>

namespace disenib {

// Builds one ONNX model. A value is known by its name, and its first dimension is the batch.
class OnnxGraph {
public:
    using Value = std::string;
    using Attribute = std::variant<std::int64_t, float, Shape, std::string>;

    explicit OnnxGraph(const Arrays& weights) : m_weights(weights) {}

    // Where one of `fields` has an offset, the value outside the graph is in doubles, and has it.
    Value input(const std::string& name, const Shape& shape, std::span<const Field> fields = {});
    void output(const std::string& name, Value value, const Shape& shape, std::span<const Field> fields = {});

    Value node(const char* operation, const std::vector<Value>& inputs,
               const std::map<std::string, Attribute>& attributes = {});
    Value constant(const Array& array);
    Value floats(const std::vector<float>& values) {
        return constant({ElementType::F32, {std::ssize(values)}, values});
    }
    Value scalar(double value) { return constant({ElementType::F32, {}, std::vector{static_cast<float>(value)}}); }
    Value integers(const Shape& values) { return constant({ElementType::I64, {std::ssize(values)}, values}); }

    Value slice(const Value& x, std::int64_t start, std::int64_t length, std::int64_t axis = 1);
    Value reshape(const Value& x, Shape shape);
    Value concat(const std::vector<Value>& parts, std::int64_t axis = 1) {
        return node("Concat", parts, {{"axis", axis}});
    }
    Value channelsFirst(const Value& x) { return node("Transpose", {x}, {{"perm", Shape{0, 3, 1, 2}}}); }
    Value channelsLast(const Value& x) { return node("Transpose", {x}, {{"perm", Shape{0, 2, 3, 1}}}); }

    // The result of `graph`, for its inputs in their order.
    Value call(const Graph& graph, const std::vector<Value>& arguments);

    // The file's bytes, once ONNX's own checker has passed them.
    QByteArray finish(const std::string& name);

private:
    Value resultOf(const Node& it, const std::vector<Value>& inputs, const Shape& inputShape);
    Value resampled(const Value& image, const Value& matrix, const Shape& shape);
    const Arrays& m_weights;
    onnx::ModelProto m_model;
    int m_valueCount = 0;
};

} // namespace disenib
