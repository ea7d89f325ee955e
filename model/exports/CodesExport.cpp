#include "model/exports/Exports.h"
#include "model/exports/Npz.h"
#include "model/storage/Output.h"
#include "model/storage/TextFormats.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

// Writes the codes of new data, as npz or CSV.
namespace disenib {
namespace {

// One array of an npz, or the columns of a CSV that stand for it. Only the form that is written is computed.
struct CodeColumns {
    std::string name;
    std::function<QByteArray()> npy;
    std::function<QByteArray(int row)> cells;
    int count = 0; // of numbered columns, or 0 for one under the plain name
};

CodeColumns rowNumberColumn(const Array& sourceRows) {
    return {.name = "row",
            .npy = [sourceRows] { return toNpy(asInt64Indices(sourceRows)); },
            .cells = [sourceRows](int row) { return QByteArray::number(sourceRows.values<int>()[row]); }};
}

// As integers if that loses nothing, such as a leading zero, and otherwise as texts.
QByteArray identifiersToNpy(const std::vector<std::string>& texts) {
    std::vector<std::int64_t> numbers;
    for (const std::string& text : texts) {
        const std::int64_t number = QByteArrayView(text).toLongLong();
        if (std::to_string(number) != text) {
            return toNpy(texts);
        }
        numbers.push_back(number);
    }
    return toNpy(Array(ElementType::I64, {std::ssize(numbers)}, numbers));
}

// `texts` must outlive the result.
CodeColumns identifierColumn(const std::string& name, const std::vector<std::string>& texts) {
    return {.name = name,
            .npy = [&texts] { return identifiersToNpy(texts); },
            .cells = [&texts](int row) { return csvText(QString::fromStdString(texts[row])).toUtf8(); }};
}

// An identifier gets a prefix where its name is that of an earlier column, or could be a code's.
std::string freeColumnName(const std::string& name, const std::vector<CodeColumns>& earlier) {
    const bool isLikeACode = QString::fromStdString(name).contains(QRegularExpression(R"(^([st]\d*|prediction)$)"));
    const bool isTaken = std::ranges::count(earlier, name, &CodeColumns::name) > 0;
    return isLikeACode || isTaken ? "data_" + name : name;
}

CodeColumns predictionColumn(const Field& target, const Array& predictions) {
    const Array guesses = bestGuesses(predictions);
    const auto cell = [target, guesses](int row) {
        const float guess = guesses.values<float>()[row];
        if (target.isNumber()) { // numbers with an offset differ only in digits that a float would lose
            return QByteArray::number(target.offset + guess, 'g', target.offset != 0 ? 17 : 8);
        }
        return csvText(QString::fromStdString(target.categories[static_cast<int>(guess)])).toUtf8();
    };
    return {.name = "prediction",
            .npy = [target, guesses] { return toNpy(exportedValues(target, guesses)); },
            .cells = cell};
}

QByteArray numberCells(std::span<const float> values) {
    constexpr int digits = 8;
    QByteArrayList cells;
    for (const float value : values) {
        cells << QByteArray::number(value, 'g', digits);
    }
    return cells.join(',');
}

CodeColumns columnsOfCode(const std::string& name, const Array& code) {
    return {.name = name,
            .npy = [code] { return toNpy(code); },
            .cells = [code](int row) { return numberCells(code.row<float>(row)); },
            .count = static_cast<int>(code.shape().back())};
}

// A row gets the same noise in every export, whatever its place, so that the mean of several takes none of it off.
std::vector<std::int64_t> noiseSeedsOf(const Samples& rows, const std::string& secret) {
    std::vector<std::int64_t> seeds(rows.count());
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (int row = 0; row < rows.count(); ++row) {
        hash.reset();
        hash.addData(QByteArrayView(secret));
        hash.addData(QByteArrayView(rows.inputs.row<char>(row)));
        seeds[row] = qFromLittleEndian<qint64>(hash.resultView().data());
    }
    return seeds;
}

// `sigmas` has one value, or one for each of the code's. Each code has a `stream` of its own.
Array withGaussianNoise(const Array& code, std::span<const float> sigmas, const std::vector<std::int64_t>& seeds,
                        Stream stream) {
    std::vector<float> values;
    for (int row = 0; row < std::ssize(seeds); ++row) {
        Random random(0, stream, seeds[row]);
        for (const float value : code.row<float>(row)) {
            values.push_back(value + static_cast<float>(sigmas[values.size() % sigmas.size()] * random.normal()));
        }
    }
    return {ElementType::F32, code.shape(), std::move(values)};
}

QByteArray headerCell(const QString& name) {
    const bool isOneWord = !name.contains(QRegularExpression(R"(\W)"));
    return isOneWord ? name.toUtf8() : csvText(name).toUtf8();
}

QByteArray codesHeaderLine(const std::vector<CodeColumns>& all) {
    QByteArrayList cells;
    for (const CodeColumns& columns : all) {
        const QString name = QString::fromStdString(columns.name);
        if (columns.count == 0) {
            cells << headerCell(name);
        }
        for (int place = 0; place < columns.count; ++place) {
            cells << headerCell(name + QString::number(place));
        }
    }
    return cells.join(',').append('\n');
}

QByteArray codesLine(const std::vector<CodeColumns>& all, int row) {
    QByteArrayList cells;
    for (const CodeColumns& columns : all) {
        cells << columns.cells(row);
    }
    return cells.join(',').append('\n');
}

void writeCodesCsv(const QString& path, const std::vector<CodeColumns>& all, int rowCount, const Progress& progress) {
    writeAtomically(path, [&](const Sink& write) {
        write(codesHeaderLine(all));
        for (int row = 0; row < rowCount; ++row) {
            progress(static_cast<double>(row) / rowCount);
            write(codesLine(all, row));
        }
    });
}

void writeCodesNpz(const QString& path, const std::vector<CodeColumns>& all) {
    std::map<std::string, QByteArray> members;
    for (const CodeColumns& columns : all) {
        members[columns.name] = columns.npy();
    }
    writeNpz(path, members);
}

} // namespace

Array bestGuesses(const Array& predictions) {
    std::vector<float> guesses(predictions.shape().front());
    for (int row = 0; row < std::ssize(guesses); ++row) {
        const std::span<const float> outputs = predictions.row<float>(row);
        guesses[row] =
            outputs.size() == 1 ? outputs[0] : static_cast<float>(std::ranges::max_element(outputs) - outputs.begin());
    }
    return {ElementType::F32, {std::ssize(guesses)}, guesses};
}

void exportCodes(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                 const CodeChoices& choices, const Progress& progress) {
    const Settings& settings = run.plan.initial();
    QStringList wanted = choices.codes;
    if (wanted.empty()) {
        wanted << (settings.has(Needs::S) ? "s" : "t");
    }
    if (wanted.contains("s") && !settings.has(Needs::S)) {
        throw Error(whyNoS(settings.method));
    }
    const Samples& rows = data.train;
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    Codes codes = model->encode(rows.inputs);
    progress(0.5);

    std::vector<CodeColumns> all{rowNumberColumn(rows.sourceRows)};
    for (const Identifier& identifier : data.identifiers) {
        all.push_back(identifierColumn(freeColumnName(identifier.name, all), identifier.cells));
    }
    if (wanted.contains("prediction")) {
        all.push_back(predictionColumn(run.data.targetField(), model->predict(codes.t)));
    }
    const bool addsToT = choices.addsNoise && wanted.contains("t");
    const bool addsToS = choices.addsNoise && wanted.contains("s") && settings.sSigma > 0;
    if (addsToT || addsToS) {
        const std::vector<std::int64_t> seeds =
            noiseSeedsOf(rows, choices.seed ? std::to_string(*choices.seed) : run.secret);
        const auto sigma = static_cast<float>(settings.sSigma);
        if (addsToT) {
            codes.t = withGaussianNoise(codes.t, model->noiseOfT(rows.inputs).values<float>(), seeds, Stream::Noise);
        }
        if (addsToS) {
            codes.s = withGaussianNoise(codes.s, {&sigma, 1}, seeds, Stream::OtherNoise);
        }
    }
    if (wanted.contains("t")) {
        all.push_back(columnsOfCode("t", codes.t));
    }
    if (wanted.contains("s")) {
        all.push_back(columnsOfCode("s", codes.s));
    }

    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        writeCodesCsv(path, all, rows.count(), stage(progress, 0.5, 1));
    } else {
        writeCodesNpz(path, all);
    }
}

} // namespace disenib
