#include "model/storage/RunSummary.h"

#include "model/storage/Json.h"
#include "model/storage/Messages.h"
#include "model/storage/RunFile.h"
#include "model/storage/migration/Migration.h"

#include <QFileInfo>

// Runs without their weights, and the summary file of a sweep.
namespace disenib {
namespace {

// Attributes that are numbers and those that are classes are scored differently, so each kind has a key.
const char* attributeScoresKey(bool isNumber) {
    return isNumber ? "factor_r2" : "attribute_accuracy";
}

QJsonObject scoreToJson(const AttributeScore& score) {
    QJsonObject json{{"t", score.fromT}, {"s", score.fromS}};
    if (score.fromInput) {
        json["input"] = *score.fromInput;
    }
    return json;
}

AttributeScore scoreFromJson(const QJsonValue& json, const Field& attribute) {
    AttributeScore score{attribute.name, json["t"].toDouble(), json["s"].toDouble(), attribute.isNumber()};
    if (json["input"].isDouble()) {
        score.fromInput = json["input"].toDouble();
    }
    return score;
}

constexpr const char* summaryFormat = "disenib-sweep";
constexpr int summaryFormatVersion = 5;
constexpr qint64 maxSummaryBytes = 200'000'000;

// A list for each live figure, or null for one that the method lacks.
QJsonObject historyToJson(const RunSummary& summary) {
    QJsonObject columns;
    for (const Metric& metric : liveMetrics()) {
        QJsonArray column;
        for (const Metrics& point : summary.history) {
            column << point.*metric.member;
        }
        columns[metric.key.c_str()] = summary.settings().has(metric.needs) ? column : QJsonValue();
    }
    return columns;
}

bool isNumberOrNull(const QJsonValue& value) {
    return value.isDouble() || value.isNull();
}

std::vector<Metrics> historyFromJson(const QJsonObject& json) {
    std::vector<Metrics> history(json["step"].toArray().size());
    for (const Metric& metric : liveMetrics()) {
        const QJsonArray column = json[metric.key.c_str()].toArray();
        if (column.empty() && metric.key != "step") {
            continue;
        }
        if (column.empty() || column.size() != std::ssize(history) ||
            !std::all_of(column.begin(), column.end(), isNumberOrNull)) {
            throw Error(translatable("Summaries", "the history of %1 needs one number for each step.").arg(metric.key));
        }
        for (qsizetype index = 0; index < column.size(); ++index) {
            history[index].*metric.member = column[index].toDouble(NAN);
        }
    }
    return history;
}

RunSummary summaryFromJson(const QJsonObject& json) {
    RunSummary summary;
    summary.name = json["name"].toString();
    summary.config = configFromJson(migratedConfig(json["config"].toObject()));
    summary.fingerprint = json["data_fingerprint"].toString().toStdString();
    summary.history = historyFromJson(json["history"].toObject());
    if (json["figures"].isObject()) {
        summary.metrics = metricsFromJson(migratedFigures(json["figures"].toObject()));
    }
    return summary;
}

} // namespace

QJsonObject toJson(const Metrics& metrics) {
    QJsonObject json;
    for (const Metric& metric : metricTable()) {
        json[metric.key.c_str()] = numberOrNull(metrics.*metric.member);
    }
    if (metrics.isIncomplete) {
        json["incomplete"] = true;
    }
    for (const AttributeScore& score : metrics.attributes) {
        const char* key = attributeScoresKey(score.isNumber);
        QJsonObject scores = json.value(key).toObject();
        scores[QString::fromStdString(score.name)] = scoreToJson(score);
        json[key] = scores;
    }
    return json;
}

Metrics metricsFromJson(const QJsonObject& json, const std::vector<Field>& attributes) {
    Metrics metrics{.isIncomplete = json["incomplete"].toBool()};
    for (const Metric& metric : metricTable()) {
        metrics.*metric.member = json[metric.key.c_str()].toDouble(NAN);
    }
    for (const Field& attribute : attributes) {
        const QJsonValue score = json[attributeScoresKey(attribute.isNumber())][QString::fromStdString(attribute.name)];
        if (score.isObject()) {
            metrics.attributes.push_back(scoreFromJson(score, attribute));
        }
    }
    return metrics;
}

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
    return {
        {"format", summaryFormat}, {"format_version", summaryFormatVersion}, {"runs", runs}, {"failures", failures}};
}

std::vector<RunSummary> readSummaries(const QString& path, const Progress& progress) {
    if (looksLikeRun(path)) {
        RunSummary ofRun = summaryOf(readRun(path, progress), QFileInfo(path).completeBaseName());
        ofRun.isRecorded = path.startsWith(":/");
        return {ofRun};
    }
    const QJsonObject summary = readJsonFile(path, maxSummaryBytes);
    if (summary["format"] != summaryFormat) {
        throw Error(translatable("Summaries", "\"%1\" is neither a run nor the summary of a sweep.").arg(path));
    }
    if (summary["format_version"].toInt() > summaryFormatVersion) {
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
            summaries.back().isRecorded = path.startsWith(":/"); // a resource of the program
        }
    } catch (const Error& cause) {
        throw Error(translatable("RunFile", "\"%1\" is damaged: %2").arg(path).arg(shown(cause.text())));
    }
    return summaries;
}

} // namespace disenib
