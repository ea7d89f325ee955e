#include "model/exports/onnx/OnnxKinds.h"

// Classes and numbers as the target in the ONNX files.
namespace disenib {
namespace {

class OnnxClasses : public OnnxTarget {
public:
    OnnxGraph::Value prediction(OnnxGraph& graph, const OnnxGraph::Value& outputs) const override {
        return graph.node("Softmax", {outputs});
    }

    OnnxGraph::Value toFeatures(OnnxGraph& /*graph*/, const OnnxGraph::Value& y) const override { return y; }
};

// The networks see the number scaled, and the files have it in its own units.
class OnnxNumber : public OnnxTarget {
public:
    explicit OnnxNumber(const Field& target) : m_centre(target.centre), m_spread(target.spread) {}

    OnnxGraph::Value prediction(OnnxGraph& graph, const OnnxGraph::Value& outputs) const override {
        const OnnxGraph::Value centre = graph.scalar(m_centre);
        const OnnxGraph::Value spread = graph.scalar(m_spread);
        return graph.add(graph.mul(outputs, spread), centre);
    }

    OnnxGraph::Value toFeatures(OnnxGraph& graph, const OnnxGraph::Value& y) const override {
        const OnnxGraph::Value spread = graph.scalar(m_spread);
        const OnnxGraph::Value centre = graph.scalar(m_centre);
        return graph.div(graph.sub(y, centre), spread);
    }

private:
    double m_centre;
    double m_spread;
};

} // namespace

std::unique_ptr<OnnxTarget> onnxClasses() {
    return std::make_unique<OnnxClasses>();
}

std::unique_ptr<OnnxTarget> onnxNumber(const Field& target) {
    return std::make_unique<OnnxNumber>(target);
}

} // namespace disenib
