#include "model/exports/Exports.h"

#include "model/core/Random.h"
#include "model/exports/Npz.h"
#include "model/exports/TextFormats.h"
#include "model/runs/Output.h"

#include <QRandomGenerator>

namespace disenib {
namespace {

// Indices as int64, with -1 for a missing one.
template <typename Index> Array widened(const Array& indices) {
    std::vector<std::int64_t> wide(indices.values<Index>().size());
    std::ranges::transform(indices.values<Index>(), wide.begin(),
                           [](Index index) { return index >= 0 ? static_cast<std::int64_t>(index) : -1; });
    return {ElementType::I64, indices.shape(), std::move(wide)};
}

Array exportedTargets(const DataInfo& data, const Array& y) {
    return y.type() == ElementType::F32 ? inOwnUnits({&data.target, 1}, y) : widened<int>(y);
}

// From Model::predict(): F32 numbers, or I32 classes.
Array bestGuesses(const Array& predictions) {
    const Shape shape{predictions.shape().front()};
    if (predictions.shape().back() == 1) {
        return {ElementType::F32, shape,
                std::vector(predictions.values<float>().begin(), predictions.values<float>().end())};
    }
    std::vector<int> classes(shape.front());
    for (std::size_t index = 0; index < classes.size(); ++index) {
        classes[index] = static_cast<int>(std::ranges::max_element(predictions.row<float>(index)) -
                                          predictions.row<float>(index).begin());
    }
    return {ElementType::I32, shape, std::move(classes)};
}

// `sigmas` has one value, or one for each of the code's.
Array noisy(const Array& code, std::span<const float> sigmas, Random& random) {
    std::vector values(code.values<float>().begin(), code.values<float>().end());
    for (std::size_t at = 0; at < values.size(); ++at) {
        values[at] += static_cast<float>(sigmas[at % sigmas.size()] * random.normal());
    }
    return {ElementType::F32, code.shape(), std::move(values)};
}

// One entry of an npz, and the columns of a CSV that stand for it.
struct CodeColumns {
    std::string name;
    std::function<QByteArray()> npy;
    std::function<QByteArray(int row)> cells;
    int count = 0; // of numbered columns, or 0 for one under the plain name
};

CodeColumns columnsOfTexts(const std::string& name, const std::vector<std::string>& texts) {
    const auto npy = [&texts] {
        std::vector<std::int64_t> numbers;
        for (const std::string& text : texts) {
            if (std::to_string(numbers.emplace_back(QByteArrayView(text).toLongLong())) != text) {
                return toNpy(texts);
            }
        }
        return toNpy(Array(ElementType::I64, {std::ssize(numbers)}, numbers));
    };
    return {name, npy, [&texts](int row) { return csvText(QString::fromStdString(texts[row])).toUtf8(); }};
}

CodeColumns columnsOfCode(const std::string& name, const Array& code) {
    const auto cells = [code](int row) {
        QByteArrayList numbers;
        std::ranges::for_each(code.row<float>(row), [&](float value) { numbers << QByteArray::number(value, 'g', 8); });
        return numbers.join(',');
    };
    return {name, [code] { return toNpy(code); }, cells, static_cast<int>(code.shape().back())};
}

CodeColumns columnOfPredictions(const DataInfo& data, const Array& guesses) {
    const auto cell = [&data, guesses](int row) {
        return data.hasClasses() ? csvText(QString::fromStdString(data.classNames[guesses.values<int>()[row]])).toUtf8()
                                 : QByteArray::number(data.target.offset + guesses.values<float>()[row], 'g',
                                                      data.target.offset == 0 ? 8 : 17);
    };
    return {"prediction", [&data, guesses] { return toNpy(exportedTargets(data, guesses)); }, cell};
}

void writeCodesCsv(const QString& path, const std::vector<CodeColumns>& all, int rowCount, const Progress& progress) {
    QByteArrayList line;
    for (const CodeColumns& columns : all) {
        for (int place = 0; place < std::max(columns.count, 1); ++place) {
            const QString name =
                QString::fromStdString(columns.name) + (columns.count > 0 ? QString::number(place) : "");
            line << (name.contains(QRegularExpression(R"(\W)")) ? csvText(name) : name).toUtf8();
        }
    }
    writeAtomically(path, [&](const Sink& write) {
        write(line.join(',').append('\n'));
        for (int row = 0; row < rowCount; ++row) {
            progress(static_cast<double>(row) / rowCount);
            line.clear();
            std::ranges::for_each(all, [&](const CodeColumns& columns) { line << columns.cells(row); });
            write(line.join(',').append('\n'));
        }
    });
}

} // namespace

void exportCodes(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                 const CodeChoices& choices, const Progress& progress) {
    const Settings& settings = run.plan.initial();
    const QStringList wanted = choices.codes.empty() ? QStringList(settings.has(Needs::S) ? "s" : "t") : choices.codes;
    if (wanted.contains("s") && !settings.has(Needs::S)) {
        throw Error(whyNoS(settings.method));
    }
    const Samples& rows = data.train;
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    const Codes codes = model->encode(rows.inputs);
    progress(0.5);
    Random noise(choices.seed.value_or(0), Stream::Noise,
                 choices.seed ? 0 : static_cast<std::int64_t>(QRandomGenerator::system()->generate64() >> 2U));

    std::vector<CodeColumns> all{{"row", [&] { return toNpy(widened<int>(rows.sourceRows)); },
                                  [&](int row) { return QByteArray::number(rows.sourceRows.values<int>()[row]); }}};
    for (const auto& [name, cells] : data.identifiers) {
        const bool isTaken = std::ranges::count(all, name, &CodeColumns::name) > 0 ||
                             QString::fromStdString(name).contains(QRegularExpression(R"(^([st]\d*|prediction)$)"));
        all.push_back(columnsOfTexts((isTaken ? "data_" : "") + name, cells));
    }
    if (wanted.contains("prediction")) {
        all.push_back(columnOfPredictions(run.data, bestGuesses(model->predict(codes.t))));
    }
    if (wanted.contains("t")) {
        all.push_back(columnsOfCode(
            "t", choices.addsNoise ? noisy(codes.t, model->noiseOfT(rows.inputs).values<float>(), noise) : codes.t));
    }
    if (wanted.contains("s")) {
        all.push_back(columnsOfCode(
            "s", noisy(codes.s, std::array{choices.addsNoise ? static_cast<float>(settings.sSigma) : 0}, noise)));
    }
    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        return writeCodesCsv(path, all, rows.count(), stage(progress, 0.5, 1));
    }
    std::map<std::string, QByteArray> members;
    std::ranges::for_each(all, [&](const CodeColumns& columns) { members[columns.name] = columns.npy(); });
    writeNpz(path, members);
}

void exportMetrics(const QString& path, const Run& run) {
    std::string csv;
    const auto addRow = [&](const auto& cell) {
        for (const Metric& field : liveMetrics()) {
            csv += cell(field);
            csv += &field == &liveMetrics().back() ? '\n' : ',';
        }
    };
    addRow([](const Metric& field) { return field.key; });
    for (const Metrics& point : run.history) {
        addRow([&](const Metric& field) {
            return std::isnan(point.*field.member) ? "" : numberText(point.*field.member);
        });
    }
    writeAtomically(path, [&](const Sink& write) { write(csv); });
}

void exportLatents(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                   const Progress& progress) {
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    const Codes train = model->encode(data.train.inputs);
    progress(0.6);
    const Codes test = model->encode(data.test.inputs);
    const Settings& settings = run.plan.initial();
    Arrays arrays{{"train_t", train.t}, {"test_t", test.t}};
    const Array predictions = model->predict(test.t);
    arrays.insert(run.data.hasClasses()
                      ? std::pair("test_probabilities", predictions)
                      : std::pair("test_predictions", exportedTargets(run.data, bestGuesses(predictions))));
    if (settings.tNoise() == Noise::PerImage) {
        arrays["train_t_sigma"] = model->noiseOfT(data.train.inputs);
        arrays["t_sigma"] = model->noiseOfT(data.test.inputs);
    } else {
        const double learned = model->noiseOfT(data.test.inputs.rows(0, 1)).values<float>().front();
        arrays["t_sigma"] = {ElementType::F64, {}, std::vector{settings.tSigma > 0 ? settings.tSigma : learned}};
    }
    if (settings.has(Needs::S)) {
        const Array swapY = otherTargets(data.test, run.data.classCount());
        arrays["train_s"] = train.s;
        arrays["test_s"] = test.s;
        arrays["s_sigma"] = {ElementType::F64, {}, std::vector{settings.sSigma}};
        arrays["test_reconstructions"] = inOwnUnits(run.data.features, model->reconstruct(test.s, data.test.y()));
        arrays["swap_y"] = exportedTargets(run.data, swapY);
        arrays["swap_images"] = inOwnUnits(run.data.features, model->reconstruct(test.s, swapY));
    }
    for (const auto& [split, samples] : {std::pair{"train", &data.train}, {"test", &data.test}}) {
        arrays[split + std::string("_y")] = exportedTargets(run.data, samples->y());
        arrays[split + std::string("_row")] = widened<int>(samples->sourceRows);
        for (auto field = data.info.attributes.begin(); const Column& column : samples->attributes) {
            arrays[split + ("_attribute_" + column.name)] =
                field->isNumber() ? inOwnUnits({field, 1}, column.values) : widened<float>(column.values);
            ++field;
        }
    }
    std::map<std::string, QByteArray> members;
    std::ranges::for_each(arrays, [&](const auto& entry) { members[entry.first] = toNpy(entry.second); });
    writeNpz(path, members);
}

} // namespace disenib
