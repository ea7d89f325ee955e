#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/core/Fields.h"
#include "model/graph/Graph.h"
#include "model/run/Run.h"

#include <QByteArray>
#include <QJsonObject>
#include <onnx/onnx_pb.h>

#include <variant>

// Builds one ONNX model, from single nodes and from whole graphs.
namespace disenib {

// A value is known by its name, and its first dimension is the batch. Names are numbered in the order of the calls.
class OnnxGraph {
public:
    using Value = std::string;
    using Attribute = std::variant<std::int64_t, float, Shape, std::string>;
    using Attributes = std::map<std::string, Attribute>;

    explicit OnnxGraph(const Arrays& weights) : m_weights(weights) {}

    // If one of `fields` has an offset, the file's input or output is in doubles and includes the offsets.
    Value input(const std::string& name, const Shape& shape, std::span<const Field> fields = {});
    void output(const std::string& name, Value value, const Shape& shape, std::span<const Field> fields = {});

    Value scalar(double value);
    Value floats(const std::vector<float>& values);
    Value mask(const std::vector<bool>& values);

    Value node(const char* operation, const std::vector<Value>& inputs, const Attributes& attributes = {});
    Value add(const Value& a, const Value& b) { return node("Add", {a, b}); }
    Value sub(const Value& a, const Value& b) { return node("Sub", {a, b}); }
    Value mul(const Value& a, const Value& b) { return node("Mul", {a, b}); }
    Value div(const Value& a, const Value& b) { return node("Div", {a, b}); }
    Value where(const Value& test, const Value& yes, const Value& no) { return node("Where", {test, yes, no}); }
    Value asFloat(const Value& x) { return cast(x, onnx::TensorProto::FLOAT); }

    // An `axis` counts the batch, and a `shape` leaves it out.
    Value slice(const Value& x, std::int64_t start, std::int64_t length, std::int64_t axis = 1);
    Value reshape(const Value& x, Shape shape);
    Value gather(const Value& x, const Shape& places) { return node("Gather", {x, integers(places)}, {{"axis", 1}}); }
    Value concat(const std::vector<Value>& parts) { return node("Concat", parts, {{"axis", 1}}); }
    Value channelsFirst(const Value& x) { return node("Transpose", {x}, {{"perm", Shape{0, 3, 1, 2}}}); }
    Value channelsLast(const Value& x) { return node("Transpose", {x}, {{"perm", Shape{0, 2, 3, 1}}}); }

    // The result of `graph`, for its inputs in their order.
    Value call(const Graph& graph, const std::vector<Value>& arguments);

    // The file's bytes, once ONNX's own checker has passed them.
    QByteArray finish(const std::string& name);

private:
    Value constant(const Array& array);
    Value integers(const Shape& values);
    Value cast(const Value& x, std::int64_t type) { return node("Cast", {x}, {{"to", type}}); }

    // These translate one node of a Graph.
    Value translated(const Node& source, const std::vector<Value>& inputs, const Shape& inputShape);
    Value layer(const char* operation, const Node& source, const Value& x, const Attributes& attributes);
    Value convolved(const Node& source, const Value& x);
    Value transposed(const Node& source, const Value& x);
    Value padded(const Node& source, const Value& x);
    Value resampled(const Value& image, const Value& matrix, const Shape& shape);

    const Arrays& m_weights;
    onnx::ModelProto m_model;
    int m_valueCount = 0;
};

// Converts between an input or a target as the files have it, and the features that the networks read and give.
struct OnnxCoding {
    using Conversion = std::function<OnnxGraph::Value(OnnxGraph&, const OnnxGraph::Value&)>;

    Shape shape; // of one row in the files
    Conversion toFeatures;
    Conversion fromFeatures;
    QJsonObject description; // its keys of model.json
};

inline ExtensionPoint<OnnxCoding(const Run&)> onnxInputs;
inline ExtensionPoint<OnnxCoding(const Run&)> onnxTargets;

} // namespace disenib
