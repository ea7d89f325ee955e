#pragma once

#include "model/core/Samples.h"
#include "model/exports/onnx/OnnxGraph.h"

#include <QJsonObject>

// What the ONNX files do around the networks, for each kind of input and of target.
namespace disenib {

// Converts between the files' `x` and the flat features that the networks read and draw.
class OnnxInput {
public:
    virtual ~OnnxInput() = default;
    [[nodiscard]] virtual Shape shape() const = 0; // of one row of x
    virtual OnnxGraph::Value toFeatures(OnnxGraph& graph, const OnnxGraph::Value& x) const = 0;
    virtual OnnxGraph::Value fromFeatures(OnnxGraph& graph, const OnnxGraph::Value& features) const = 0;
    // Sets the keys of model.json that say what x is.
    virtual void describe(QJsonObject& model) const = 0;
};

// Converts D's outputs to the encoder's `prediction`, and the reconstructor's `y` to what R reads.
class OnnxTarget {
public:
    virtual ~OnnxTarget() = default;
    virtual OnnxGraph::Value prediction(OnnxGraph& graph, const OnnxGraph::Value& outputs) const = 0;
    virtual OnnxGraph::Value toFeatures(OnnxGraph& graph, const OnnxGraph::Value& y) const = 0;
};

// `image` is [height, width, channels].
std::unique_ptr<OnnxInput> onnxImages(const Shape& image);
std::unique_ptr<OnnxInput> onnxTable(const std::vector<Field>& columns);

std::unique_ptr<OnnxTarget> onnxClasses();
std::unique_ptr<OnnxTarget> onnxNumber(const Field& target);

} // namespace disenib
