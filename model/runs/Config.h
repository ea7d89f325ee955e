#pragma once

#include "model/core/Run.h"

#include <QJsonArray>
#include <QJsonObject>

namespace disenib {

// What repeats a run. As JSON it is one object: each setting, "changes", "method", "data" and "data_options".
struct Config {
    Plan plan;
    QString data; // empty if not given
    DataOptions dataOptions;
};

Config configOf(const Run& run);

QJsonObject toJson(const Config& config);
QJsonObject toJson(const Figures& figures);
QJsonArray toJson(const std::vector<std::string>& texts);

// Settings that `json` leaves out keep their value in `base`. Throws UsageError.
Config configFromJson(const QJsonObject& json, Settings base = {});

// Takes a config, or all that "inspect RUN --json" prints.
QJsonObject readConfigFile(const QString& path);

// Throws UsageError unless this program can train `method`.
void requireKnownMethod(const QString& method);

} // namespace disenib
