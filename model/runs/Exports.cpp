#include "model/runs/Exports.h"

#include "model/runs/Output.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringList>
#include <zip.h>

namespace disenib {
namespace {

QByteArray toNpy(const Array& array) {
    constexpr std::array types{"|u1", "<i4", "<i8", "<f2", "<f4", "<f8"}; // in the order of ElementType
    constexpr int alignment = 64;
    constexpr int preambleSize = 10;
    QByteArray header = "{'descr': '" + QByteArray(types.at(static_cast<std::size_t>(array.type()))) +
                        "', 'fortran_order': False, 'shape': (";
    for (const qint64 side : array.shape()) {
        header += QByteArray::number(side) + ", ";
    }
    header += ")}";
    header.append(alignment - 1 - (preambleSize + header.size()) % alignment, ' ').append('\n');
    const auto length = static_cast<quint16>(header.size());
    return QByteArray("\x93NUMPY\x01\x00", 8)
        .append(reinterpret_cast<const char*>(&length), sizeof length)
        .append(header)
        .append(array.bytes().data(), std::ssize(array.bytes()));
}

void writeNpz(const QString& path, const Arrays& arrays) {
    requireWritable(path);
    // libzip reads its sources when it closes, and writes to a temporary file that it then renames.
    std::vector<QByteArray> members;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.toLocal8Bit(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(translatable("Output", "Cannot write \"%1\": %2.")
                            .arg(path)
                            .arg(archive ? QString(zip_strerror(archive.get())) : qt_error_string()));
        }
    };
    require(archive != nullptr);
    for (const auto& [name, array] : arrays) {
        const QByteArray& member = members.emplace_back(toNpy(array));
        zip_source_t* source = zip_source_buffer(archive.get(), member.constData(), member.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), (name + ".npy").c_str(), source, 0);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing freed it
}

// Indices as int64, with -1 for a missing one.
template <typename Index> Array widened(const Array& indices) {
    std::vector<std::int64_t> wide(indices.values<Index>().size());
    std::ranges::transform(indices.values<Index>(), wide.begin(),
                           [](Index index) { return index >= 0 ? static_cast<std::int64_t>(index) : -1; });
    return {ElementType::I64, indices.shape(), std::move(wide)};
}

Array exportedTargets(const Array& y) {
    return y.type() == ElementType::F32 ? y : widened<int>(y);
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

void writeCodesCsv(const QString& path, const DataInfo& data, const Array& rows, const Array& guesses,
                   const Codes& codes, const Progress& progress) {
    writeAtomically(path, [&](const Sink& write) {
        for (std::int64_t index = -1; index < rows.shape().front(); ++index) { // the header first
            progress(static_cast<double>(index) / static_cast<double>(rows.shape().front()));
            QByteArray line = index < 0 ? "row,prediction" : QByteArray::number(rows.values<int>()[index]) + ',';
            if (index >= 0) {
                line += data.hasClasses()
                            ? csvText(QString::fromStdString(data.classNames[guesses.values<int>()[index]])).toUtf8()
                            : QByteArray::number(guesses.values<float>()[index], 'g', 8);
            }
            for (const auto& [name, code] : {std::pair{",t", &codes.t}, {",s", &codes.s}}) {
                for (int place = 0; place < code->shape().back(); ++place) {
                    line += index < 0 ? name + QByteArray::number(place)
                                      : ',' + QByteArray::number(code->row<float>(index)[place], 'g', 8);
                }
            }
            write(line += '\n');
        }
    });
}

} // namespace

QString csvText(QString text) {
    if (!text.trimmed().isEmpty() && QStringLiteral("=+-@").contains(text.trimmed().front())) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

QString markdownText(QString text) {
    return text.replace(QRegularExpression(R"(([\\|`*_<>&\[\]~]))"), R"(\\1)")
        .replace(QRegularExpression("[\r\n]"), " ");
}

QByteArray markdownTable(QList<QStringList> rows) {
    rows.insert(1, QStringList(rows.first().size(), "---"));
    QString text;
    for (QStringList& row : rows) {
        std::ranges::transform(row, row.begin(), markdownText);
        text += "| " + row.join(" | ") + " |\n";
    }
    return text.toUtf8();
}

Random secretNoise() {
    return {0, Stream::Noise, static_cast<std::int64_t>(QRandomGenerator::system()->generate64() >> 2U)};
}

void exportCodes(const QString& path, const Engine& engine, const Run& run, const Samples& rows,
                 std::optional<Random> noise, const Progress& progress) {
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    Codes codes = model->encode(rows.inputs);
    progress(0.5);
    const Array guesses = bestGuesses(model->predict(codes.t));
    if (noise) {
        codes.t = noisy(codes.t, model->noiseOfT(rows.inputs).values<float>(), *noise);
        codes.s = noisy(codes.s, std::array{static_cast<float>(run.plan.initial().sSigma)}, *noise);
    }
    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        return writeCodesCsv(path, run.data, rows.sourceRows, guesses, codes, stage(progress, 0.5, 1));
    }
    Arrays arrays{{"t", codes.t}, {"prediction", exportedTargets(guesses)}, {"row", widened<int>(rows.sourceRows)}};
    if (run.plan.initial().has(Needs::S)) {
        arrays["s"] = codes.s;
    }
    writeNpz(path, arrays);
}

void exportMetrics(const QString& path, const Run& run) {
    std::string csv;
    const auto addRow = [&](const auto& cell) {
        for (const Metric& field : liveMetrics(run.plan.initial())) {
            csv += cell(field);
            csv += &field == &liveMetrics(run.plan.initial()).back() ? '\n' : ',';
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
    arrays.insert(run.data.hasClasses() ? std::pair("test_probabilities", predictions)
                                        : std::pair("test_predictions", bestGuesses(predictions)));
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
        arrays["test_reconstructions"] = model->reconstruct(test.s, data.test.y());
        arrays["swap_y"] = exportedTargets(swapY);
        arrays["swap_images"] = model->reconstruct(test.s, swapY);
    }
    for (const auto& [split, samples] : {std::pair{"train", &data.train}, {"test", &data.test}}) {
        arrays[split + std::string("_y")] = exportedTargets(samples->y());
        arrays[split + std::string("_row")] = widened<int>(samples->sourceRows);
        for (auto field = data.info.attributes.begin(); const Column& column : samples->attributes) {
            arrays[split + ("_attribute_" + column.name)] =
                field->isNumber() ? column.values : widened<float>(column.values);
            if (field++->isNumber()) {
                arrays[split + ("_factor_" + column.name)] = column.values;
            }
        }
    }
    writeNpz(path, arrays);
}

} // namespace disenib
