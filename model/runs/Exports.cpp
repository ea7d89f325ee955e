#include "model/runs/Exports.h"

#include "model/runs/Output.h"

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

Array widened(const Array& labels) {
    const auto values = labels.values<int>();
    return {ElementType::I64, labels.shape(), std::vector<std::int64_t>(values.begin(), values.end())};
}

} // namespace

QString csvText(QString text) {
    if (!text.trimmed().isEmpty() && QStringLiteral("=+-@").contains(text.trimmed().front())) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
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
    Arrays arrays{
        {"train_y", widened(data.train.targets)},
        {"test_y", widened(data.test.targets)},
        {"train_t", train.t},
        {"test_t", test.t},
        {"test_probabilities", model->classify(test.t)},
    };
    if (settings.tNoise() == Noise::PerImage) {
        arrays["train_t_sigma"] = model->noiseOfT(data.train.inputs);
        arrays["t_sigma"] = model->noiseOfT(data.test.inputs);
    } else {
        const double learned = model->noiseOfT(data.test.inputs.rows(0, 1)).values<float>().front();
        arrays["t_sigma"] = {ElementType::F64, {}, std::vector{settings.tSigma > 0 ? settings.tSigma : learned}};
    }
    if (settings.has(Needs::S)) {
        const Array swapY = otherClasses(data.test, run.data.classCount());
        arrays["train_s"] = train.s;
        arrays["test_s"] = test.s;
        arrays["s_sigma"] = {ElementType::F64, {}, std::vector{settings.sSigma}};
        arrays["test_reconstructions"] = model->reconstruct(test.s, data.test.targets);
        arrays["swap_y"] = widened(swapY);
        arrays["swap_images"] = model->reconstruct(test.s, swapY);
    }
    for (const auto& [split, samples] : {std::pair{"train", &data.train}, {"test", &data.test}}) {
        for (const Column& column : samples->attributes) {
            arrays[split + ("_factor_" + column.name)] = column.values;
        }
    }
    writeNpz(path, arrays);
}

} // namespace disenib
