#include "model/runs/RunSummary.h"

#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"
#include "model/runs/migration/Migration.h"

#include <QFileInfo>

namespace disenib {
namespace {

constexpr const char* summaryFormat = "disenib-sweep";
constexpr int formatVersion = 4;
constexpr qint64 maxSummaryBytes = 200'000'000;

QJsonObject historyToJson(const RunSummary& summary) {
    QJsonObject columns;
    for (const Metric& field : liveMetrics()) {
        QJsonArray column;
        std::ranges::transform(summary.history, std::back_inserter(column), field.member);
        columns[field.key.c_str()] = summary.settings().has(field.needs) ? column : QJsonValue();
    }
    return columns;
}

RunSummary summaryFromJson(const QJsonObject& json) {
    const Config config = configFromJson(migratedConfig(json["config"].toObject()));
    RunSummary summary{json["name"].toString(), config, json["data_fingerprint"].toString().toStdString()};
    const QJsonObject history = json["history"].toObject();
    summary.history.resize(history["step"].toArray().size());
    for (const Metric& field : liveMetrics()) {
        const QJsonArray column = history[field.key.c_str()].toArray();
        if (column.empty() && field.key != "step") {
            continue;
        }
        if (column.empty() || column.size() != std::ssize(summary.history) ||
            !std::all_of(column.begin(), column.end(),
                         [](const QJsonValue& value) { return value.isDouble() || value.isNull(); })) {
            throw Error(translatable("Summaries", "the history of %1 needs one number for each step.").arg(field.key));
        }
        for (qsizetype i = 0; i < column.size(); ++i) {
            summary.history[i].*field.member = column[i].toDouble(NAN);
        }
    }
    if (json["figures"].isObject()) {
        summary.metrics = metricsFromJson(migratedFigures(json["figures"].toObject()));
    }
    return summary;
}

} // namespace

RunSummary summaryOf(const Run& run, const QString& name) {
    return {name, configOf(run), run.data.fingerprint, run.history, run.metrics};
}

QJsonObject sweepSummary(const std::vector<RunSummary>& summaries, const QJsonObject& failures) {
    QJsonArray runs;
    for (const RunSummary& summary : summaries) {
        runs << QJsonObject{{"name", summary.name},
                            {"config", toJson(summary.config)},
                            {"data_fingerprint", QString::fromStdString(summary.fingerprint)},
                            {"history", historyToJson(summary)},
                            {"figures", summary.metrics ? toJson(*summary.metrics) : QJsonValue()}};
    }
    return {{"format", summaryFormat}, {"format_version", formatVersion}, {"runs", runs}, {"failures", failures}};
}

std::vector<RunSummary> readSummaries(const QString& path, const Progress& progress) {
    if (looksLikeRun(path)) {
        return {summaryOf(readRun(path, progress), QFileInfo(path).completeBaseName())};
    }
    const QJsonObject summary = readJsonFile(path, maxSummaryBytes);
    if (summary["format"] != summaryFormat) {
        throw Error(translatable("Summaries", "\"%1\" is neither a run nor the summary of a sweep.").arg(path));
    }
    if (summary["format_version"].toInt() > formatVersion) {
        throw Error(translatable("Summaries", "\"%1\" has a newer format. Update DisenIB Explorer.").arg(path));
    }
    const QJsonArray runs = summary["runs"].toArray();
    if (runs.empty() || runs.size() > maxSummaries) {
        throw Error(
            translatable("Summaries", "\"%1\" must list between 1 and %2 finished runs.").arg(path).arg(maxSummaries));
    }
    std::vector<RunSummary> summaries;
    try {
        for (const QJsonValue run : runs) {
            summaries.push_back(summaryFromJson(run.toObject()));
            summaries.back().isRecorded = path.startsWith(":/");
        }
    } catch (const Error& cause) {
        throw Error(translatable("RunFile", "\"%1\" is damaged: %2").arg(path).arg(shown(cause.text())));
    }
    return summaries;
}

} // namespace disenib
