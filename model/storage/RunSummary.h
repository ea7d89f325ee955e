#pragma once

#include "model/core/Fields.h"
#include "model/core/Metrics.h"
#include "model/storage/Config.h"
#include "model/system/Progress.h"

#include <QJsonObject>

// A run's figures as JSON, runs without their weights, and the summary file of a sweep.
namespace disenib {

// A figure that was not measured is null.
QJsonObject toJson(const Metrics& metrics);

// It reads the scores of these `attributes` alone, in their order.
Metrics metricsFromJson(const QJsonObject& json, const std::vector<Field>& attributes = {});

// What a comparison needs of a run. It has no weights, so hundreds fit in memory and in one summary.
struct RunSummary {
    QString name;
    Config config;
    std::string fingerprint; // of the data
    std::vector<Metrics> history;
    std::optional<Metrics> metrics;
    bool isRecorded = false; // bundled with the program

    [[nodiscard]] const Settings& settings() const { return config.plan.initial(); }
    // The full metrics, or else the last live estimate.
    [[nodiscard]] Metrics latest() const { return metrics.value_or(history.back()); }
};

inline constexpr int maxSummaries = 1000;

RunSummary summaryOf(const Run& run, const QString& name);

// A sweep's summary. docs/commands.md has the keys. `failures` maps a run's name to its message.
QJsonObject sweepSummary(const std::vector<RunSummary>& summaries, const QJsonObject& failures = {});

// Reads a run file or a summary. Throws Error, naming the file.
std::vector<RunSummary> readSummaries(const QString& path, const Progress& progress = ignoreProgress);

} // namespace disenib
