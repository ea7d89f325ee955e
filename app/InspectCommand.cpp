#include "app/DataFlags.h"
#include "model/data/Datasets.h"
#include "model/runs/Config.h"
#include "model/runs/DataJson.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

#include <QJsonArray>

namespace disenib {
namespace {

QString nameOf(Role role) {
    return std::array{"input", "target", "attribute", "ignored", "group", "identifier", "split"}.at(
        static_cast<std::size_t>(role));
}

// Of very many, those at both ends stand for the rest.
void printColumns(const std::vector<ColumnReport>& columns) {
    QList<QStringList> rows{{"column", "role", "type", "values"}};
    for (std::size_t index = 0; const ColumnReport& column : columns) {
        QStringList values;
        for (const std::string& cell : column.firstCells) {
            values << QString::fromStdString(cell).simplified().left(24);
        }
        values.removeDuplicates();
        values.removeAll("");
        ++index;
        if (index <= 8 || index + 3 > columns.size() || columns.size() <= 60 || column.role != Role::Input) {
            rows << QStringList{QString::fromStdString(column.name), nameOf(column.role), column.type.c_str(),
                                values.mid(0, 4).join(", ")};
        } else if (rows.last().first() != "…") {
            rows << QStringList{"…", "", "", ""};
        }
    }
    if (columns.size() > 1) {
        printTable(rows);
    }
}

void addKinds(QJsonObject& result, const DataInfo& data) {
    result["kind"] = data.hasImages() ? "images" : "vectors";
    result["look"] = data.look.kind == Look::Kind::Unknown ? QJsonValue() : nameOf(data.look.kind);
    result["target_kind"] = data.hasClasses() ? "classes" : "number";
    result["target_name"] = QString::fromStdString(data.target.name);
    result["feature_count"] = data.hasImages() ? QJsonValue() : static_cast<int>(data.features.size());
    result["feature_names"] = data.hasImages() ? QJsonValue() : namesOf(data.features);
    result["attribute_names"] = namesOf(data.attributes);
}

QJsonObject describe(const Run& run) {
    QJsonObject result{
        {"format_version", run.formatVersion},
        {"step", run.step()},
        {"config", toJson(configOf(run))},
        {"weights_sha256", weightsSha256(*run.state)},
        {"data_fingerprint", QString::fromStdString(run.data.fingerprint)},
        {"class_names", run.data.hasClasses() ? toJson(run.data.classNames) : QJsonValue()},
        {"machine", QString::fromStdString(run.machine)},
        {"can_resume", run.canContinue()},
    };
    addKinds(result, run.data);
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
    QJsonObject result{{"format", QString::fromStdString(data.report.format)},
                       {"count", data.info.trainCount + data.info.testCount},
                       {"train_count", data.info.trainCount},
                       {"test_count", data.info.testCount},
                       {"class_names", data.info.hasClasses() ? toJson(data.info.classNames) : QJsonValue()},
                       {"class_counts", data.info.hasClasses() ? counts : QJsonValue()},
                       {"fingerprint", QString::fromStdString(data.info.fingerprint)},
                       {"skipped", toJson(data.report.skipped)},
                       {"notes", notes},
                       {"height", {}},
                       {"width", {}},
                       {"channels", {}},
                       {"pixel_sum", {}},
                       {"first_image", {}}};
    addKinds(result, data.info);
    QJsonArray columns;
    for (const ColumnReport& column : data.report.columns) {
        columns << QJsonObject{
            {"name", column.name.c_str()}, {"role", nameOf(column.role)}, {"type", column.type.c_str()}};
    }
    result["columns"] = columns;
    if (data.info.hasImages()) {
        qint64 sum = 0;
        for (const Array& pixels : {data.train.inputs, data.test.inputs}) {
            sum = std::accumulate(pixels.values<uchar>().begin(), pixels.values<uchar>().end(), sum);
        }
        for (auto side = data.train.inputs.shape().begin(); const char* key : {"height", "width", "channels"}) {
            result[key] = qint64{*++side};
        }
        result["pixel_sum"] = sum;
        result["first_image"] = rowsOf(data.report.firstImage);
    }
    return result;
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
    std::vector<ColumnReport> columns;
    const auto printAlsoOnFailure = qScopeGuard([&] { flags.isSet("json") ? void() : printColumns(columns); });
    const Dataset data = loadShowingProgress(flags.operand(), options, nullptr, {.columns = &columns});
    QJsonObject result = describe(data);
    if (!flags.isSet("json")) {
        result.remove("first_image");
        result.remove("notes");
        result.remove("columns");
        result.remove("feature_names");
    }
    printResult(result, flags);
    for (const Text& note : data.report.notes) {
        printMessage(shown(note));
    }
}

} // namespace disenib
