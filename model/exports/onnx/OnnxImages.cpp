#include "model/exports/onnx/OnnxKinds.h"
#include "model/storage/Json.h"

// Images in the ONNX files. Their channels come first there, and last in the networks.
namespace disenib {
namespace {

class OnnxImages : public OnnxInput {
public:
    explicit OnnxImages(Shape image) : m_image(std::move(image)) {}

    [[nodiscard]] Shape shape() const override { return {m_image[2], m_image[0], m_image[1]}; }

    OnnxGraph::Value toFeatures(OnnxGraph& graph, const OnnxGraph::Value& x) const override {
        return graph.reshape(graph.channelsLast(x), {valueCount(m_image)});
    }

    OnnxGraph::Value fromFeatures(OnnxGraph& graph, const OnnxGraph::Value& features) const override {
        return graph.channelsFirst(graph.reshape(features, m_image));
    }

    void describe(QJsonObject& model) const override {
        model["image_shape"] = numbersToJson(shape());
        model["x"] = "Pixels from 0 to 1, as N x channels x height x width. Give 1 - x if invert is true.";
    }

private:
    Shape m_image; // [height, width, channels]
};

} // namespace

std::unique_ptr<OnnxInput> onnxImages(const Shape& image) {
    return std::make_unique<OnnxImages>(image);
}

} // namespace disenib
