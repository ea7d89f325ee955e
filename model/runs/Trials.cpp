#include "model/runs/Trials.h"

#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"

#include <QFileInfo>

namespace disenib {
namespace {

constexpr const char* summaryFormat = "disenib-sweep";
constexpr int formatVersion = 1;
constexpr qint64 maxSummaryBytes = 200'000'000;

QJsonObject historyToJson(const Trial& trial) {
    QJsonObject columns;
    for (const Field<Metrics>& field : metricFields) {
        QJsonArray column;
        std::ranges::transform(trial.history, std::back_inserter(column), field.member);
        columns[field.key] = trial.settings().has(field.needs) ? column : QJsonValue();
    }
    return columns;
}

Trial trialFromJson(const QJsonObject& json) {
    const Config config = configFromJson(json["config"].toObject());
    Trial trial{json["name"].toString(), config, json["data_fingerprint"].toString().toStdString()};
    const QJsonObject history = json["history"].toObject();
    trial.history.resize(history["step"].toArray().size());
    for (const Field<Metrics>& field : metricFields) {
        const QJsonArray column = history[field.key].toArray();
        if (!trial.settings().has(field.needs)) {
            continue;
        }
        if (column.empty() || column.size() != std::ssize(trial.history) ||
            !std::all_of(column.begin(), column.end(), [](const QJsonValue& value) { return value.isDouble(); })) {
            throw Error(translatable("Trials", "the history of %1 needs one number for each step.").arg(field.key));
        }
        for (qsizetype i = 0; i < column.size(); ++i) {
            trial.history[i].*field.member = column[i].toDouble();
        }
    }
    if (json["figures"].isObject()) {
        trial.figures = figuresFromJson(json["figures"].toObject());
    }
    return trial;
}

} // namespace

Trial trialOf(const Run& run, const QString& name) {
    return {name, configOf(run), run.data.fingerprint, run.history, run.figures};
}

QJsonObject summaryOf(const std::vector<Trial>& trials, const QJsonObject& failures) {
    QJsonArray runs;
    for (const Trial& trial : trials) {
        runs << QJsonObject{{"name", trial.name},
                            {"config", toJson(trial.config)},
                            {"data_fingerprint", QString::fromStdString(trial.fingerprint)},
                            {"history", historyToJson(trial)},
                            {"figures", trial.figures ? toJson(*trial.figures, trial.settings()) : QJsonValue()}};
    }
    return {{"format", summaryFormat}, {"format_version", formatVersion}, {"runs", runs}, {"failures", failures}};
}

std::vector<Trial> readTrials(const QString& path, const Progress& progress) {
    if (looksLikeRun(path)) {
        return {trialOf(readRun(path, progress), QFileInfo(path).completeBaseName())};
    }
    const QJsonObject summary = readJsonFile(path, maxSummaryBytes);
    if (summary["format"] != summaryFormat) {
        throw Error(translatable("Trials", "\"%1\" is neither a run nor the summary of a sweep.").arg(path));
    }
    if (summary["format_version"].toInt() > formatVersion) {
        throw Error(translatable("Trials", "\"%1\" has a newer format. Update DisenIB Explorer.").arg(path));
    }
    const QJsonArray runs = summary["runs"].toArray();
    if (runs.empty() || runs.size() > maxTrials) {
        throw Error(
            translatable("Trials", "\"%1\" must list between 1 and %2 finished runs.").arg(path).arg(maxTrials));
    }
    std::vector<Trial> trials;
    try {
        for (const QJsonValue run : runs) {
            trials.push_back(trialFromJson(run.toObject()));
            trials.back().isRecorded = path.startsWith(":/");
        }
    } catch (const Error& cause) {
        throw Error(translatable("RunFile", "\"%1\" is damaged: %2").arg(path).arg(shown(cause.text())));
    }
    return trials;
}

} // namespace disenib
