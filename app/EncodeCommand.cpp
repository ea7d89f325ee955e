#include "app/Command.h"
#include "model/analysis/PictureReader.h"
#include "model/data/Pictures.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace disenib {
namespace {

QJsonValue numbersOf(const Vector& row) {
    QJsonArray numbers;
    std::ranges::copy(row, std::back_inserter(numbers));
    return row.empty() ? QJsonValue() : numbers;
}

// One object for one picture. Several digits have one each under "parts", and share their hand's s.
QJsonObject describe(const QString& path, const std::vector<PictureReader::Part>& parts, const DataInfo& data) {
    QJsonArray each;
    QString label;
    std::vector<Vector> styles;
    for (const PictureReader::Part& part : parts) {
        const QString name = QString::fromStdString(data.classNames[part.label]);
        each << QJsonObject{{"file", path},
                            {"label", name},
                            {"unsure", part.isUnsure},
                            {"probabilities", numbersOf(part.codes.y)},
                            {"t", numbersOf(part.codes.t)},
                            {"s", numbersOf(part.codes.s)}};
        label += name;
        styles.push_back(part.codes.s);
    }
    if (parts.size() == 1) {
        return each.first().toObject();
    }
    return {{"file", path},
            {"label", label},
            {"unsure", std::ranges::any_of(parts, &PictureReader::Part::isUnsure)},
            {"probabilities", {}},
            {"t", {}},
            {"s", styles.front().empty() ? QJsonValue() : numbersOf(handOf(stacked(styles)))},
            {"parts", each}};
}

} // namespace

void encodeCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate(
                          "Encode",
                          "Usage: disenib encode RUN IMAGE... [options]\n\n"
                          "Prepares each picture as the run's data was, and prints its class. --json adds its codes."),
                      {jsonOption()}, Flags::Operands::Several);
    const QStringList paths = flags.positionalArguments().mid(1);
    if (paths.empty()) {
        throw UsageError(translatable("Encode", "Name at least one picture. See \"disenib encode --help\"."));
    }
    const Run run = readRun(flags.operand());
    const PictureReader reader(engine.model(run, *run.state), run.gallery);
    QJsonArray results;
    int failures = 0;
    for (const QString& path : paths) {
        try {
            const std::vector<PictureReader::Part> parts =
                reader.read(loadPicture(path, run.gallery, run.data.options.invert));
            const QJsonObject result = describe(path, parts, run.data);
            results << result;
            double probability = 1;
            std::ranges::for_each(parts,
                                  [&](const PictureReader::Part& part) { probability *= part.codes.y[part.label]; });
            if (!flags.isSet("json")) {
                printOutput(path + '\t' + result["label"].toString() + '\t' + QString::number(probability, 'f', 3));
                if (result["unsure"].toBool()) {
                    printMessage(
                        shown(translatable("Encode", "Unsure of \"%1\": it is unlike the training images.").arg(path)));
                }
            }
        } catch (const Error& error) {
            results << QJsonObject{{"file", path}, {"label", {}}, {"unsure", {}},         {"probabilities", {}},
                                   {"t", {}},      {"s", {}},     {"error", shown(error)}};
            printMessage(shown(error));
            ++failures;
        }
    }
    if (flags.isSet("json")) {
        printOutput(QString::fromUtf8(QJsonDocument(results).toJson()).trimmed());
    }
    if (failures > 0) {
        throw Exit(1);
    }
}

} // namespace disenib
