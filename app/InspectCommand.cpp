#include "app/DataFlags.h"
#include "model/data/Datasets.h"
#include "model/runs/Config.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

#include <QJsonArray>

namespace disenib {
namespace {

QJsonObject describe(const Run& run) {
    QJsonObject result{
        {"format_version", run.formatVersion},
        {"step", run.step()},
        {"config", toJson(configOf(run))},
        {"weights_sha256", weightsSha256(*run.state)},
        {"data_fingerprint", QString::fromStdString(run.data.fingerprint)},
        {"class_names", toJson(run.data.classNames)},
        {"machine", QString::fromStdString(run.machine)},
        {"can_resume", run.canContinue()},
    };
    if (run.metrics) {
        result["figures"] = toJson(*run.metrics);
    }
    return result;
}

// Rows of values, or for colour, of [red, green, blue].
QJsonArray rowsOf(const Array& image) {
    const Shape& shape = image.shape();
    const uchar* value = image.values<uchar>().data();
    QJsonArray rows;
    while (rows.size() < shape[1]) {
        QJsonArray row;
        for (; row.size() < shape[2]; value += shape[3]) {
            row.append(shape[3] == 1 ? QJsonValue(*value) : QJsonArray{value[0], value[1], value[2]});
        }
        rows.append(row);
    }
    return rows;
}

QJsonObject describe(const Dataset& data) {
    QJsonArray counts;
    std::ranges::copy(data.classCounts(), std::back_inserter(counts));
    QJsonArray notes;
    std::ranges::transform(data.report.notes, std::back_inserter(notes), [](const Text& note) { return shown(note); });
    qint64 sum = 0;
    for (const Array& pixels : {data.train.inputs, data.test.inputs}) {
        sum = std::accumulate(pixels.values<uchar>().begin(), pixels.values<uchar>().end(), sum);
    }
    const Shape shape = data.train.inputShape();
    return {{"format", QString::fromStdString(data.report.format)},
            {"count", data.info.trainCount + data.info.testCount},
            {"train_count", data.info.trainCount},
            {"test_count", data.info.testCount},
            {"height", qint64{shape[0]}},
            {"width", qint64{shape[1]}},
            {"channels", qint64{shape[2]}},
            {"class_names", toJson(data.info.classNames)},
            {"class_counts", counts},
            {"factor_names", toJson(data.info.attributeNames)},
            {"pixel_sum", sum},
            {"fingerprint", QString::fromStdString(data.info.fingerprint)},
            {"first_image", rowsOf(data.report.firstImage)},
            {"skipped", toJson(data.report.skipped)},
            {"notes", notes}};
}

} // namespace

void inspectCommand(const Engine& /*engine*/, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate("Inspect",
                                                  "Usage: disenib inspect DATA|RUN [options]\n\n"
                                                  "Reads all of some data or of a run, and says what was understood."),
                      dataChoiceOptions() << jsonOption(), Flags::Operands::One);
    const DataOptions options = withDataFlags({}, flags);
    if (!isDataName(flags.operand()) && looksLikeRun(flags.operand())) {
        printResult(describe(readRun(flags.operand())), flags);
        return;
    }
    const Dataset data = loadShowingProgress(flags.operand(), options);
    QJsonObject result = describe(data);
    if (!flags.isSet("json")) {
        result.remove("first_image");
        result.remove("notes");
    }
    printResult(result, flags);
    for (const Text& note : data.report.notes) {
        printMessage(shown(note));
    }
}

} // namespace disenib
