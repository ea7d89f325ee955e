#include "model/exports/onnx/Onnx.h"

#include "model/exports/onnx/OnnxKinds.h"
#include "model/storage/Output.h"
#include "model/storage/kinds/Formats.h"

#include <QJsonDocument>

// Writes a run's encoder and reconstructor as ONNX files, with a description beside them.
namespace disenib {
namespace {

struct OnnxKinds {
    std::unique_ptr<OnnxInput> input;
    std::unique_ptr<OnnxTarget> target;
};

OnnxKinds onnxKindsOf(const Run& run) {
    OnnxKinds kinds;
    kinds.input = run.data.hasImages() ? onnxImages(run.gallery.inputShape()) : onnxTable(run.data.features);
    kinds.target = run.data.hasClasses() ? onnxClasses() : onnxNumber(run.data.target);
    return kinds;
}

// The caller of the file brings the noise. A runtime's own repeats in each session, and could then be subtracted.
void addOutputsOfS(OnnxGraph& graph, const OnnxGraph::Value& noiseless, const Settings& settings) {
    OnnxGraph::Value audited = noiseless;
    if (settings.sSigma > 0) {
        const OnnxGraph::Value noise = graph.input("noise", {settings.sSize});
        audited = graph.add(noiseless, graph.mul(noise, graph.scalar(settings.sSigma)));
    }
    graph.output("s", audited, {settings.sSize});
    graph.output("s_noiseless", noiseless, {settings.sSize});
}

QByteArray encoderFile(const Run& run, const OnnxKinds& kinds) {
    using Value = OnnxGraph::Value;
    const Settings& settings = run.plan.initial();
    const int targetSize = run.data.targetSize();
    OnnxGraph graph(run.state->weights);
    const Value x = graph.input("x", kinds.input->shape(), run.data.features);
    const Value features = kinds.input->toFeatures(graph, x);
    const Value joined = graph.call(run.architecture->encoder(run.data.look), {features}); // D's outputs, t and s
    if (settings.has(Needs::S)) { // first, because the first output is the one that may be handed out
        addOutputsOfS(graph, graph.slice(joined, targetSize + settings.tSize, settings.sSize), settings);
    }
    graph.output("t", graph.slice(joined, targetSize, settings.tSize), {settings.tSize});
    const Value prediction = kinds.target->prediction(graph, graph.slice(joined, 0, targetSize));
    graph.output("prediction", prediction, {targetSize}, {&run.data.target, 1});
    return graph.finish("encoder");
}

QByteArray reconstructorFile(const Run& run, const OnnxKinds& kinds) {
    using Value = OnnxGraph::Value;
    OnnxGraph graph(run.state->weights);
    const Value s = graph.input("s", {run.plan.initial().sSize});
    const Value y = graph.input("y", {run.data.targetSize()}, {&run.data.target, 1});
    const Value label = kinds.target->toFeatures(graph, y);
    const Value features = graph.call(run.architecture->reconstructor(run.data.look), {s, label});
    graph.output("x", kinds.input->fromFeatures(graph, features), kinds.input->shape(), run.data.features);
    return graph.finish("reconstructor");
}

// Null where each sample has its own.
QJsonValue deviationOfT(const Run& run) {
    const Settings& settings = run.plan.initial();
    if (settings.tNoise() == Noise::PerImage) {
        return QJsonValue::Null;
    }
    if (settings.tNoise() == Noise::Shared) {
        return std::exp(run.state->weights.at(logNoiseName).values<float>().front());
    }
    return settings.tSigma;
}

QByteArray descriptionFile(const Run& run, const OnnxKinds& kinds) {
    const Settings& settings = run.plan.initial();
    const std::unique_ptr<TargetFormat> target = targetFormatOf(run.data);
    QJsonObject model{{"method", settings.method.c_str()},
                      {"kind", inputFormatOf(run.data)->kindName()},
                      {"target", QString::fromStdString(run.data.target.name)},
                      {"target_kind", target->kindName()},
                      {"class_names", target->classNames()},
                      {"t_sigma", deviationOfT(run)},
                      {"s_sigma", settings.has(Needs::S) ? settings.sSigma : QJsonValue()},
                      {"s_size", settings.has(Needs::S) ? settings.sSize : QJsonValue()},
                      {"invert", run.data.options.invert.value_or(false)},
                      {"image_shape", QJsonValue::Null},
                      {"columns", QJsonValue::Null}};
    kinds.input->describe(model);
    return QJsonDocument(model).toJson();
}

} // namespace

void exportOnnx(const QString& folder, const Run& run) {
    const OnnxKinds kinds = onnxKindsOf(run);
    QByteArray reconstructor; // left empty, it removes the file of an earlier export
    if (run.plan.initial().has(Needs::S)) {
        reconstructor = reconstructorFile(run, kinds);
    }
    std::map<QString, QByteArray> files;
    files["encoder.onnx"] = encoderFile(run, kinds);
    files["reconstructor.onnx"] = reconstructor;
    files["model.json"] = descriptionFile(run, kinds);
    writeFolder(folder, files);
}

QStringList onnxFilesIn(const QString& folder) {
    return {folder + "/encoder.onnx", folder + "/reconstructor.onnx", folder + "/model.json"};
}

} // namespace disenib
