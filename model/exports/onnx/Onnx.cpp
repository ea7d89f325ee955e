#include "model/exports/onnx/Onnx.h"

#include "model/exports/onnx/OnnxGraph.h"
#include "model/runs/DataJson.h"
#include "model/runs/Output.h"

#include <QJsonDocument>

namespace disenib {
namespace {

// One of a run's two files. Its networks come from the run's architecture.
class ModelWriter : OnnxGraph {
public:
    explicit ModelWriter(const Run& run)
        : OnnxGraph(run.state->weights), m_settings(run.plan.initial()), m_data(run.data),
          m_architecture(*run.architecture), m_shape(run.gallery.inputShape()) {
        for (std::int64_t column = 0; const Field& field : m_data.features) {
            for (int place = 0; place < field.width(); ++place) {
                m_features.push_back({&field, column, place});
            }
            ++column;
        }
    }

    QByteArray encoder() {
        const Value given = input("x", outerShape(), m_data.features);
        const Value x = m_data.hasImages() ? reshape(channelsLast(given), {valueCount(m_shape)}) : codedColumns(given);
        const Value all = call(m_architecture.encoder(m_data.look), {x});
        if (m_settings.has(Needs::S)) { // the first output is the one that may be handed out
            const Value s = slice(all, m_data.targetSize() + m_settings.tSize, m_settings.sSize);
            Value audited = s;
            // The caller brings the noise. A runtime's own repeats in each session, and could then be subtracted.
            if (m_settings.sSigma > 0) {
                audited = add(s, mul(input("noise", {m_settings.sSize}), scalar(m_settings.sSigma)));
            }
            output("s", audited, {m_settings.sSize});
            output("s_noiseless", s, {m_settings.sSize});
        }
        output("t", slice(all, m_data.targetSize(), m_settings.tSize), {m_settings.tSize});
        const Value outputs = slice(all, 0, m_data.targetSize());
        output("prediction",
               m_data.hasClasses() ? node("Softmax", {outputs})
                                   : add(mul(outputs, scalar(m_data.target.spread)), scalar(m_data.target.centre)),
               {m_data.targetSize()}, {&m_data.target, 1});
        return finish("encoder");
    }

    QByteArray reconstructor() {
        const Value s = input("s", {m_settings.sSize});
        const Value given = input("y", {m_data.targetSize()}, {&m_data.target, 1});
        const Value y =
            m_data.hasClasses() ? given : div(sub(given, scalar(m_data.target.centre)), scalar(m_data.target.spread));
        const Value x = call(m_architecture.reconstructor(m_data.look), {s, y});
        output("x", m_data.hasImages() ? channelsFirst(reshape(x, m_shape)) : plainColumns(x), outerShape(),
               m_data.features);
        return finish("reconstructor");
    }

private:
    struct Feature {
        const Field* field;
        std::int64_t column;
        int place; // within its field
    };

    Value add(const Value& a, const Value& b) { return node("Add", {a, b}); }
    Value sub(const Value& a, const Value& b) { return node("Sub", {a, b}); }
    Value mul(const Value& a, const Value& b) { return node("Mul", {a, b}); }
    Value div(const Value& a, const Value& b) { return node("Div", {a, b}); }
    Value asFloat(const Value& a) { return node("Cast", {a}, {{"to", std::int64_t{onnx::TensorProto::FLOAT}}}); }

    [[nodiscard]] Shape outerShape() const {
        return m_data.hasImages() ? Shape{m_shape[2], m_shape[0], m_shape[1]} : m_shape;
    }

    // A constant with one value for each feature. Truth values give a mask.
    template <typename Function> Value each(const Function& valueOf) {
        constexpr bool isMask = std::is_same_v<std::invoke_result_t<Function, Feature>, bool>;
        std::vector<std::conditional_t<isMask, std::uint8_t, float>> values(m_features.size());
        std::ranges::transform(m_features, values.begin(), valueOf);
        return constant({isMask ? ElementType::U8 : ElementType::F32, {std::ssize(values)}, values});
    }

    template <typename Member> Value each(Member Field::*member) {
        return each([member](const Feature& it) { return it.field->*member; });
    }

    Value isLogarithmic() {
        return each([](const Feature& it) { return it.field->logUnit > 0; });
    }

    // As featuresOf() does it.
    Value codedColumns(const Value& columns) {
        Shape sources(m_features.size());
        std::ranges::transform(m_features, sources.begin(), &Feature::column);
        const Value raw = node("Gather", {columns, integers(sources)}, {{"axis", 1}});
        const Value isMissing = node("IsNaN", {raw});
        const Value plain =
            node("Where", {isLogarithmic(),
                           node("Log", {add(div(node("Relu", {raw}), each(&Field::logUnit)), scalar(1))}), raw});
        const Value scaled = node("Clip", {div(sub(plain, each(&Field::centre)), each(&Field::spread)),
                                           scalar(-scaledLimit), scalar(scaledLimit)});
        const Value number = node("Where", {each([](const Feature& it) { return it.place == 0; }),
                                            node("Where", {isMissing, scalar(0), scaled}), asFloat(isMissing)});
        const Value category = asFloat(node("Equal", {raw, each([](const Feature& it) { return it.place; })}));
        return node("Where", {each([](const Feature& it) { return it.field->isNumber(); }), number, category});
    }

    // As valuesOf() does it.
    Value plainColumns(const Value& features) {
        const auto count = std::ssize(m_features);
        const Value plain = add(mul(features, each(&Field::spread)), each(&Field::centre));
        const Value unscaled =
            node("Where", {isLogarithmic(), mul(sub(node("Exp", {plain}), scalar(1)), each(&Field::logUnit)), plain});
        const Value bounded = node("Min", {node("Max", {unscaled, each(&Field::low)}), each(&Field::high)});
        const Value next = concat({slice(features, 1, count), slice(features, 0, 1)});
        const Value isMissing = node("And", {each(&Field::canBeMissing), node("Greater", {next, scalar(0.5)})});
        std::vector<Value> parts{
            node("Where",
                 {isMissing, scalar(NAN), node("Where", {each(&Field::isWhole), node("Round", {bounded}), bounded})})};
        Shape places;
        for (std::int64_t start = 0; const Field& field : m_data.features) {
            places.push_back(field.isNumber() ? start : count + std::ssize(parts) - 1);
            if (!field.isNumber()) {
                parts.push_back(asFloat(node("ArgMax", {slice(features, start, field.width())}, {{"axis", 1}})));
            }
            start += field.width();
        }
        return node("Gather", {concat(parts), integers(places)}, {{"axis", 1}});
    }

    const Settings& m_settings;
    const DataInfo& m_data;
    const Architecture& m_architecture;
    Shape m_shape;
    std::vector<Feature> m_features;
};

QJsonObject describeModel(const Run& run) {
    const Settings& settings = run.plan.initial();
    const Shape shape = run.gallery.inputShape();
    const bool isShared = settings.tNoise() == Noise::Shared;
    QJsonArray columns;
    for (const Field& field : run.data.features) {
        columns << QJsonObject{{"name", QString::fromStdString(field.name)},
                               {"categories", field.isNumber() ? QJsonValue() : toJson(field.categories)}};
    }
    return {
        {"method", settings.method.c_str()},
        {"kind", run.data.hasImages() ? "images" : "vectors"},
        {"target", QString::fromStdString(run.data.target.name)},
        {"target_kind", run.data.hasClasses() ? "classes" : "number"},
        {"class_names", run.data.hasClasses() ? toJson(run.data.classNames) : QJsonValue()},
        {"t_sigma", settings.tNoise() == Noise::PerImage ? QJsonValue()
                    : isShared ? std::exp(run.state->weights.at(logNoiseName).values<float>().front())
                               : settings.tSigma},
        {"s_sigma", settings.has(Needs::S) ? settings.sSigma : QJsonValue()},
        {"s_size", settings.has(Needs::S) ? settings.sSize : QJsonValue()},
        {"image_shape",
         run.data.hasImages() ? QJsonArray{qint64{shape[2]}, qint64{shape[0]}, qint64{shape[1]}} : QJsonValue()},
        {"invert", run.data.options.invert.value_or(false)},
        {"columns", run.data.hasImages() ? QJsonValue() : columns},
        {"x", run.data.hasImages()
                  ? "Pixels from 0 to 1, as N x channels x height x width. Give 1 - x if invert is true."
                  : "One value for each of columns: a number in its own units, or the index of its category. A missing "
                    "cell is the category \"\" where there is one. Any other missing or unknown value is NaN."}};
}

} // namespace

void exportOnnx(const QString& folder, const Run& run) {
    const QByteArray reconstructor = run.plan.initial().has(Needs::S) ? ModelWriter(run).reconstructor() : QByteArray();
    writeFolder(folder, {{"encoder.onnx", ModelWriter(run).encoder()},
                         {"reconstructor.onnx", reconstructor},
                         {"model.json", QJsonDocument(describeModel(run)).toJson()}});
}

} // namespace disenib
