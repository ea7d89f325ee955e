#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/Printing.h"
#include "model/storage/Config.h"
#include "model/storage/Messages.h"
#include "model/storage/RunFile.h"
#include "model/storage/RunSummary.h"

#include <QScopeGuard>

// The command `inspect`, which says what a run or some data holds.
namespace disenib {
namespace {

QString roleName(Role role) {
    switch (role) {
    case Role::Input:
        return "input";
    case Role::Target:
        return "target";
    case Role::Attribute:
        return "attribute";
    case Role::Ignored:
        return "ignored";
    case Role::Group:
        return "group";
    case Role::Identifier:
        return "identifier";
    case Role::Split:
        return "split";
    }
    return {};
}

QString exampleCells(const ColumnReport& column) {
    constexpr int longestCell = 24;
    constexpr int mostCells = 4;
    QStringList cells;
    for (const std::string& cell : column.firstCells) {
        cells << QString::fromStdString(cell).simplified().left(longestCell);
    }
    cells.removeDuplicates();
    cells.removeAll("");
    return cells.mid(0, mostCells).join(", ");
}

// Of very many inputs, only the first and the last few are listed.
void printColumns(const std::vector<ColumnReport>& columns) {
    constexpr std::size_t mostListedInFull = 60;
    constexpr std::size_t listedAtStart = 8;
    constexpr std::size_t listedAtEnd = 3;
    if (columns.size() <= 1) {
        return;
    }
    QList<QStringList> rows{{"column", "role", "type", "values"}};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const ColumnReport& column = columns[index];
        const bool isNearAnEnd = index < listedAtStart || index + listedAtEnd >= columns.size();
        if (columns.size() <= mostListedInFull || isNearAnEnd || column.role != Role::Input) {
            rows << QStringList{QString::fromStdString(column.name), roleName(column.role), column.type.c_str(),
                                exampleCells(column)};
        } else if (rows.last().first() != "…") {
            rows << QStringList{"…", "", "", ""};
        }
    }
    printTable(rows);
}

// The keys that a run and data have in common. One that does not apply to this kind of data is null.
QJsonObject schemaToJson(const DataInfo& data) {
    QJsonObject json = kindsToJson(data);
    json["look"] = data.look.kind == Look::Kind::Unknown ? QJsonValue() : nameOf(data.look.kind);
    json["target_name"] = QString::fromStdString(data.target.name);
    json["attribute_names"] = namesOf(data.attributes);
    json["feature_count"] = data.features.empty() ? QJsonValue() : static_cast<int>(data.features.size());
    json["feature_names"] = data.features.empty() ? QJsonValue() : namesOf(data.features);
    return json;
}

QJsonObject describeRun(const Run& run) {
    QJsonObject result = schemaToJson(run.data);
    result["format_version"] = run.formatVersion;
    result["step"] = run.step();
    result["config"] = toJson(configOf(run));
    result["weights_sha256"] = weightsSha256(*run.state);
    result["data_fingerprint"] = QString::fromStdString(run.data.fingerprint);
    result["machine"] = QString::fromStdString(run.machine);
    result["can_resume"] = run.canContinue();
    if (run.metrics) {
        result["figures"] = toJson(*run.metrics);
    }
    return result;
}

void addReport(QJsonObject& result, const DataReport& report) {
    QJsonArray notes;
    for (const Text& note : report.notes) {
        notes << shown(note);
    }
    QJsonArray columns;
    for (const ColumnReport& column : report.columns) {
        columns << QJsonObject{
            {"name", column.name.c_str()}, {"role", roleName(column.role)}, {"type", column.type.c_str()}};
    }
    result["format"] = QString::fromStdString(report.format);
    result["skipped"] = toJson(report.skipped);
    result["notes"] = notes;
    result["columns"] = columns;
}

qint64 pixelSum(const Array& images) {
    const std::span<const std::uint8_t> values = images.values<std::uint8_t>();
    return std::accumulate(values.begin(), values.end(), qint64{0});
}

// `image` is U8 [1, height, width, channels]. The result has rows of values, or for colour of [red, green, blue].
QJsonArray pixelRows(const Array& image) {
    const std::int64_t height = image.shape()[1];
    const std::int64_t width = image.shape()[2];
    const std::int64_t channels = image.shape()[3];
    QJsonArray rows;
    for (std::int64_t y = 0; y < height; ++y) {
        QJsonArray row;
        for (std::int64_t x = 0; x < width; ++x) {
            const std::span<const std::uint8_t> pixel =
                image.values<std::uint8_t>().subspan((y * width + x) * channels);
            if (channels == 1) {
                row.append(pixel[0]);
            } else {
                row.append(QJsonArray{pixel[0], pixel[1], pixel[2]});
            }
        }
        rows.append(row);
    }
    return rows;
}

QJsonObject describeData(const Dataset& data) {
    QJsonObject result = schemaToJson(data.info);
    result["count"] = data.info.trainCount + data.info.testCount;
    result["train_count"] = data.info.trainCount;
    result["test_count"] = data.info.testCount;
    result["class_counts"] = data.info.hasClasses() ? numbersToJson(data.classCounts()) : QJsonValue();
    result["fingerprint"] = QString::fromStdString(data.info.fingerprint);
    addReport(result, data.report);
    for (const char* key : {"height", "width", "channels", "pixel_sum", "first_image"}) {
        result[key] = QJsonValue::Null;
    }
    if (data.info.hasImages()) {
        const Shape shape = data.train.inputShape();
        result["height"] = qint64{shape[0]};
        result["width"] = qint64{shape[1]};
        result["channels"] = qint64{shape[2]};
        result["pixel_sum"] = pixelSum(data.train.inputs) + pixelSum(data.test.inputs);
        result["first_image"] = pixelRows(data.report.firstImage);
    }
    return result;
}

void inspectData(const Flags& flags, const DataOptions& options) {
    // The columns are printed on a failure too, because they show which flag would help.
    std::vector<ColumnReport> columns;
    const auto printColumnsAtEnd = qScopeGuard([&] {
        if (!flags.isSet("json")) {
            printColumns(columns);
        }
    });
    const Dataset data = loadShowingProgress(flags.operand(), options, nullptr, {.columns = &columns});
    refuseIdleDataFlags(flags, data);
    QJsonObject result = describeData(data);
    if (!flags.isSet("json")) {
        for (const char* tooLongForALine : {"first_image", "notes", "columns", "feature_names"}) {
            result.remove(tooLongForALine);
        }
    }
    printResult(result, flags);
    for (const Text& note : data.report.notes) {
        printMessage(note);
    }
}

} // namespace

void inspectCommand(const Engine& /*engine*/, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate("Inspect",
                                                  "Usage: disenib inspect DATA|RUN [options]\n\n"
                                                  "Reads all of some data or of a run, and says what was understood."),
                      dataChoiceOptions() << jsonOption(), Flags::Operands::One);
    const DataOptions options = withDataFlags({}, flags);
    if (namesRun(flags.operand())) {
        refuseDataFlagsForRun(flags);
        printResult(describeRun(readRun(flags.operand())), flags);
    } else {
        inspectData(flags, options);
    }
}

} // namespace disenib
