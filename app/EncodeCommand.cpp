#include "app/Commands.h"
#include "app/DataFlags.h"
#include "model/analysis/PictureReader.h"
#include "model/data/pictures/Pictures.h"
#include "model/exports/Exports.h"
#include "model/live/Opening.h"
#include "model/live/Selection.h"
#include "model/runs/DataJson.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "model/runs/RunFile.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace disenib {
namespace {

QJsonValue numbersOf(const Vector& row) {
    return row.empty() ? QJsonValue() : toJson(row);
}

// One object for one picture. Several digits have one each under "parts", and share their hand's s.
QJsonObject describe(const QString& path, const std::vector<PictureReader::Part>& parts, const DataInfo& data) {
    QJsonArray each;
    QString label;
    std::vector<Vector> styles;
    for (const PictureReader::Part& part : parts) {
        const QString name = data.hasClasses() ? QString::fromStdString(data.classNames[part.label])
                                               : QString::number(data.target.offset + part.codes.y.front(), 'g',
                                                                 data.target.offset == 0 ? 6 : 15);
        each << QJsonObject{{"file", path},
                            {"label", name},
                            {"unsure", part.isUnsure},
                            {"probabilities", data.hasClasses() ? numbersOf(part.codes.y) : QJsonValue()},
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

void encodeData(const Engine& engine, const Flags& flags) {
    const QString out = flags.value("out");
    if (flags.positionalArguments().size() > 1 || !flags.isSet("data") ||
        !QStringList{"npz", "csv"}.contains(QFileInfo(out).suffix().toLower())) {
        throw UsageError(
            translatable("Encode", "Give either pictures, or --data DATA with --out CODES.npz or CODES.csv."));
    }
    if (QFileInfo::exists(out) &&
        (QFileInfo(out) == QFileInfo(flags.value("data")) || QFileInfo(out) == QFileInfo(flags.operand()))) {
        throw UsageError(
            translatable("Export", "\"%1\" is named twice. Each output needs a file of its own.").arg(out));
    }
    const CodeChoices choices{flags.isSet("codes") ? flags.value("codes").remove(' ').split(',') : QStringList(),
                              flags.switchOf("sample").value_or(true),
                              flags.isSet("seed") ? std::optional(flags.seed()) : std::nullopt};
    if (!std::ranges::all_of(choices.codes, [](const QString& code) { return codeNames.contains(code); })) {
        throw UsageError(
            translatable("Encode", "--codes takes any of s, t and prediction, with commas between, not \"%1\".")
                .arg(flags.value("codes")));
    }
    requireWritable(out);
    const Run run = openRun(engine, flags.operand());
    const Dataset data = loadInputsFor(run, flags.value("data"));
    printReport(data.report);
    exportCodes(out, engine, run, data, choices);
    printResult({{"rows", data.train.count()}, {"out", out}}, flags);
}

} // namespace

void encodeCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(
        arguments,
        QCoreApplication::translate(
            "Encode",
            "Usage: disenib encode RUN IMAGE... [options]\n"
            "       disenib encode RUN --data DATA --out CODES.npz|CODES.csv [options]\n\n"
            "Prepares each picture as the run's data was, and prints its class. --json adds its codes.\n"
            "With --data, it writes the audited s of every row or image, with its number and its identifiers."),
        {{"data", QCoreApplication::translate("Encode", "New rows or images. A table's columns are matched by name."),
          "DATA"},
         {"out", QCoreApplication::translate("Encode", "The file for their codes."), "FILE"},
         {"codes",
          QCoreApplication::translate("Encode",
                                      "What to write: s (the default), t or prediction. The last two tell the target."),
          "s,t,prediction"},
         {"sample",
          QCoreApplication::translate("Encode", "Add the codes' noise, as the audit does. This is the default.")},
         {"no-sample", QCoreApplication::translate(
                           "Encode", "Leave the noise off. The codes may then tell more than the audit says.")},
         {"seed",
          QCoreApplication::translate("Encode", "Makes that noise repeatable. Whoever knows the seed can take it off."),
          "N"},
         jsonOption()},
        Flags::Operands::Several);
    if (flags.isSet("data") || flags.isSet("out") || flags.isSet("codes") || flags.switchOf("sample")) {
        return encodeData(engine, flags);
    }
    const QStringList paths = flags.positionalArguments().mid(1);
    if (paths.empty()) {
        throw UsageError(translatable("Encode", "Name at least one picture. See \"disenib encode --help\"."));
    }
    const Run run = openRun(engine, flags.operand());
    const std::shared_ptr<const Model> model = engine.model(run, *run.state);
    const PictureReader reader(model, run.gallery);
    QJsonArray results;
    int failures = 0;
    for (const QString& path : paths) {
        try {
            const Sample sample = Sample::ofPicture(loadPicture(path, run.gallery, run.data), model.get());
            const std::vector<PictureReader::Part> parts = reader.read(sample.parts);
            if (sample.isTurned) {
                printMessage(shown(translatable("Encode", "The writing in \"%1\" was not upright, so it was turned. If "
                                                          "it is misread, turn the picture yourself.")
                                       .arg(path)));
            }
            const QJsonObject result = describe(path, parts, run.data);
            results << result;
            double probability = 1;
            std::ranges::for_each(parts, [&](const PictureReader::Part& part) {
                probability *= run.data.hasClasses() ? part.codes.y[part.label] : 1;
            });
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
