#include "model/exports/Onnx.h"

#include "model/exports/OnnxGraph.h"
#include "model/storage/DataJson.h"
#include "model/storage/Output.h"

#include <QJsonDocument>

// Writes a run's encoder and reconstructor as ONNX files, with a description beside them.
namespace disenib {
namespace {

constexpr std::array onnxFileNames{"encoder.onnx", "reconstructor.onnx", "model.json"};

using OnnxValue = OnnxGraph::Value;

// Their channels come first in the files, and last in the networks.
OnnxCoding onnxImages(const Run& run) {
    const Shape image = run.gallery.inputShape(); // [height, width, channels]
    const Shape shape{image[2], image[0], image[1]};
    return {
        .shape = shape,
        .toFeatures = [image](OnnxGraph& graph,
                              const OnnxValue& x) { return graph.reshape(graph.channelsLast(x), {valueCount(image)}); },
        .fromFeatures =
            [image](OnnxGraph& graph, const OnnxValue& features) {
                return graph.channelsFirst(graph.reshape(features, image));
            },
        .description = {{"image_shape", numbersToJson(shape)},
                        {"x", "Pixels from 0 to 1, as N x channels x height x width. Give 1 - x if invert is true."}}};
}

OnnxCoding onnxClasses(const Run& run) {
    return {.shape = {run.data.classCount()},
            .toFeatures = [](OnnxGraph& /*graph*/, const OnnxValue& y) { return y; },
            .fromFeatures = [](OnnxGraph& graph, const OnnxValue& logits) { return graph.node("Softmax", {logits}); }};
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

QByteArray encoderFile(const Run& run, const OnnxCoding& input, const OnnxCoding& target) {
    const Settings& settings = run.plan.initial();
    const int targetSize = run.data.targetSize();
    OnnxGraph graph(run.state->weights);
    const OnnxValue x = graph.input("x", input.shape, run.data.features);
    const OnnxValue features = input.toFeatures(graph, x);
    const OnnxValue joined = graph.call(run.architecture->encoder(run.data.look), {features}); // D's outputs, t and s
    if (settings.has(Needs::S)) { // first, because the first output is the one that may be handed out
        addOutputsOfS(graph, graph.slice(joined, targetSize + settings.tSize, settings.sSize), settings);
    }
    graph.output("t", graph.slice(joined, targetSize, settings.tSize), {settings.tSize});
    const OnnxValue prediction = target.fromFeatures(graph, graph.slice(joined, 0, targetSize));
    graph.output("prediction", prediction, target.shape, {&run.data.target, 1});
    return graph.finish("encoder");
}

QByteArray reconstructorFile(const Run& run, const OnnxCoding& input, const OnnxCoding& target) {
    OnnxGraph graph(run.state->weights);
    const OnnxValue s = graph.input("s", {run.plan.initial().sSize});
    const OnnxValue y = graph.input("y", target.shape, {&run.data.target, 1});
    const OnnxValue label = target.toFeatures(graph, y);
    const OnnxValue features = graph.call(run.architecture->reconstructor(run.data.look), {s, label});
    graph.output("x", input.fromFeatures(graph, features), input.shape, run.data.features);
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

QByteArray descriptionFile(const Run& run, const OnnxCoding& input) {
    const Settings& settings = run.plan.initial();
    QJsonObject model{{"method", settings.method.c_str()},
                      {"target", QString::fromStdString(run.data.target.name)},
                      {"t_sigma", deviationOfT(run)},
                      {"s_sigma", settings.has(Needs::S) ? settings.sSigma : QJsonValue()},
                      {"s_size", settings.has(Needs::S) ? settings.sSize : QJsonValue()},
                      {"invert", run.data.options.invert.value_or(false)},
                      {"image_shape", QJsonValue::Null},
                      {"columns", QJsonValue::Null}};
    for (const QJsonObject& part : {kindsToJson(run.data), input.description}) {
        for (const QString& key : part.keys()) {
            model[key] = part[key];
        }
    }
    return QJsonDocument(model).toJson();
}

} // namespace

void exportOnnx(const QString& folder, const Run& run) {
    const OnnxCoding input = onnxInputs.partFor(run.data, onnxImages)(run);
    const OnnxCoding target = onnxTargets.partFor(run.data, onnxClasses)(run);
    // An empty one removes the file of an earlier export.
    const QByteArray reconstructor = run.has(Needs::S) ? reconstructorFile(run, input, target) : QByteArray();
    writeFolder(folder, {{onnxFileNames[0], encoderFile(run, input, target)},
                         {onnxFileNames[1], reconstructor},
                         {onnxFileNames[2], descriptionFile(run, input)}});
}

QStringList onnxFilesIn(const QString& folder) {
    QStringList paths;
    for (const char* name : onnxFileNames) {
        paths << folder + '/' + name;
    }
    return paths;
}

} // namespace disenib
