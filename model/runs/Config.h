#pragma once

#include "model/core/Run.h"
#include "model/runs/DataJson.h"

#include <QJsonArray>
#include <QJsonObject>

namespace disenib {

// What repeats a run. As JSON it is one object: each setting, "changes", "method", "data" and "data_options".
struct Config {
    Plan plan;
    QString data; // empty if not given
    DataOptions dataOptions;
    UnknownSettings unknownSettings; // under the key "retired"
};

Config configOf(const Run& run);

QJsonObject toJson(const Config& config);
QJsonObject toJson(const Metrics& metrics); // null for what was not measured

Metrics metricsFromJson(const QJsonObject& json, const std::vector<Field>& attributes = {});

// Settings that `json` leaves out keep their value in `base`. Throws UsageError.
Config configFromJson(const QJsonObject& json, Settings base = {});

// Throws Error, with the line of a fault.
QJsonObject readJsonFile(const QString& path, qint64 maxBytes);

// Takes a config, or all that "inspect RUN --json" prints.
QJsonObject readConfigFile(const QString& path);

} // namespace disenib
