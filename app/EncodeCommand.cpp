#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/Printing.h"
#include "model/analysis/PictureReader.h"
#include "model/data/pictures/Pictures.h"
#include "model/exports/Exports.h"
#include "model/live/Opening.h"
#include "model/live/OutputRule.h"
#include "model/live/Selection.h"
#include "model/storage/Json.h"
#include "model/storage/Messages.h"

#include <QFileInfo>

// The command `encode`, which gives the classes and codes of pictures, or the codes of new data.
namespace disenib {
namespace {

QList<QCommandLineOption> encodeOptions() {
    return {
        {"data", QCoreApplication::translate("Encode", "New rows or images. A table's columns are matched by name."),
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
         QCoreApplication::translate(
             "Encode",
             "Draw that noise from N, and not from the run's secret. Whoever knows N can test a guess of a row."),
         "N"},
        jsonOption()};
}

// Null for a code that the method lacks.
QJsonValue codeToJson(const Vector& code) {
    return code.empty() ? QJsonValue() : toJson(code);
}

QJsonObject partToJson(const QString& path, const PictureReader::Part& part, const Field& target) {
    const int digits = target.offset != 0 ? 15 : 6; // numbers with an offset differ only in their last digits
    const QString label = target.isNumber() ? QString::number(target.offset + part.codes.y.front(), 'g', digits)
                                            : QString::fromStdString(target.categories[part.label]);
    return {{"file", path},
            {"label", label},
            {"unsure", part.isUnsure},
            {"probabilities", target.isNumber() ? QJsonValue() : toJson(part.codes.y)},
            {"t", codeToJson(part.codes.t)},
            {"s", codeToJson(part.codes.s)}};
}

// A picture of several digits has an object for each under "parts". Its own s is the mean of theirs.
QJsonObject pictureToJson(const QString& path, const std::vector<PictureReader::Part>& parts, const Field& target) {
    if (parts.size() == 1) {
        return partToJson(path, parts.front(), target);
    }
    QJsonArray partsJson;
    QString label;
    bool isUnsure = false;
    std::vector<Vector> styles;
    for (const PictureReader::Part& part : parts) {
        const QJsonObject json = partToJson(path, part, target);
        partsJson << json;
        label += json["label"].toString();
        isUnsure = isUnsure || part.isUnsure;
        styles.push_back(part.codes.s);
    }
    return {
        {"file", path},          {"label", label},
        {"unsure", isUnsure},    {"probabilities", QJsonValue::Null},
        {"t", QJsonValue::Null}, {"s", styles.front().empty() ? QJsonValue() : codeToJson(meanStyle(stacked(styles)))},
        {"parts", partsJson}};
}

QJsonObject refusalToJson(const QString& path, const Error& error) {
    QJsonObject json{{"file", path}, {"error", shown(error)}};
    for (const char* key : {"label", "unsure", "probabilities", "t", "s"}) {
        json[key] = QJsonValue::Null;
    }
    return json;
}

// That all parts are read rightly.
double jointProbability(const std::vector<PictureReader::Part>& parts) {
    double probability = 1;
    for (const PictureReader::Part& part : parts) {
        probability *= part.codes.y[part.label];
    }
    return probability;
}

// Without --json, it also prints the picture's line.
QJsonObject encodePicture(const QString& path, const Run& run, const Model& model, const PictureReader& reader,
                          const Flags& flags) {
    const Sample sample = Sample::ofPicture(loadPicture(path, run.gallery, run.data), &model);
    const std::vector<PictureReader::Part> parts = reader.read(sample.parts);
    if (sample.isTurned) {
        printMessage(translatable("Encode", "The writing in \"%1\" was not upright, so it was turned. If "
                                            "it is misread, turn the picture yourself.")
                         .arg(path));
    }
    const Field target = run.data.targetField();
    QJsonObject result = pictureToJson(path, parts, target);
    if (!flags.isSet("json")) {
        QStringList cells{path, result.value("label").toString()};
        if (!target.isNumber()) {
            cells << QString::number(jointProbability(parts), 'f', 3);
        }
        printOutput(cells.join('\t'));
        if (result.value("unsure").toBool()) {
            printMessage(translatable("Encode", "Unsure of \"%1\": it is unlike the training images.").arg(path));
        }
    }
    return result;
}

void encodePictures(const Engine& engine, const Flags& flags) {
    const QStringList paths = flags.positionalArguments().mid(1);
    if (paths.empty()) {
        throw UsageError(translatable("Encode", "Name at least one picture. See \"disenib encode --help\"."));
    }
    flags.requireOneOf({"data"}, "seed");
    const Run run = openRun(engine, flags.operand());
    const std::shared_ptr<const Model> model = engine.model(run, *run.state);
    const PictureReader reader(model, run.gallery);
    QJsonArray results;
    bool hasRefusals = false;
    for (const QString& path : paths) {
        try {
            results << encodePicture(path, run, *model, reader, flags);
        } catch (const Error& error) { // the other pictures keep their results
            results << refusalToJson(path, error);
            printMessage(shown(error));
            hasRefusals = true;
        }
    }
    if (flags.isSet("json")) {
        printJson(QJsonDocument(results));
    }
    if (hasRefusals) {
        throw Exit(1);
    }
}

CodeChoices codeChoicesOf(const Flags& flags) {
    CodeChoices choices;
    if (flags.isSet("codes")) {
        choices.codes = flags.value("codes").remove(' ').split(',');
    }
    choices.addsNoise = flags.switchOf("sample").value_or(true);
    if (!choices.addsNoise) {
        flags.refuse({"seed"}, translatable("Encode", "--%1 has no effect without the noise."));
    }
    if (flags.isSet("seed")) {
        choices.seed = flags.seed();
    }
    for (const QString& code : choices.codes) {
        if (!codeNames.contains(code)) {
            throw UsageError(
                translatable("Encode", "--codes takes any of s, t and prediction, with commas between, not \"%1\".")
                    .arg(flags.value("codes")));
        }
    }
    return choices;
}

void encodeData(const Engine& engine, const Flags& flags) {
    const QString out = flags.value("out");
    const QString suffix = QFileInfo(out).suffix().toLower();
    if (flags.positionalArguments().size() > 1 || !flags.isSet("data") || (suffix != "npz" && suffix != "csv")) {
        throw UsageError(
            translatable("Encode", "Give either pictures, or --data DATA with --out CODES.npz or CODES.csv."));
    }
    const CodeChoices choices = codeChoicesOf(flags);
    const Run run = openRun(engine, flags.operand());
    const std::shared_ptr<void> lock =
        claimOutput(out, OutputKind::Export, {flags.value("data"), QString::fromStdString(run.data.location)});
    const Dataset data = loadInputsFor(run, flags.value("data"));
    printReport(data.report);
    exportCodes(out, engine, run, data, choices);
    printResult({{"rows", data.train.count()}, {"out", out}}, flags);
}

} // namespace

void encodeCommand(const Engine& engine, const QStringList& arguments) {
    const QString usage = QCoreApplication::translate(
        "Encode", "Usage: disenib encode RUN IMAGE... [options]\n"
                  "       disenib encode RUN --data DATA --out CODES.npz|CODES.csv [options]\n\n"
                  "Prepares each picture as the run's data was, and prints its class. --json adds its codes.\n"
                  "With --data, it writes the audited s of every row or image, with its number and its identifiers.");
    const Flags flags(arguments, usage, encodeOptions(), Flags::Operands::Several);
    if (flags.isSet("data") || flags.isSet("out") || flags.isSet("codes") || flags.switchOf("sample").has_value()) {
        encodeData(engine, flags);
    } else {
        encodePictures(engine, flags);
    }
}

} // namespace disenib
