#pragma once

#include "model/run/Run.h"
#include "model/storage/DataJson.h"

// A config, which is all that is needed to repeat a run.
namespace disenib {

// As JSON it is one object: each setting, "changes", "method", "data" and "data_options".
struct Config {
    Plan plan;
    QString data; // empty if not given
    DataOptions dataOptions;
    UnknownSettings unknownSettings; // under the key "retired"
};

Config configOf(const Run& run);

QJsonObject toJson(const Config& config);

// Settings that `json` leaves out keep their value in `base`. Throws UsageError.
Config configFromJson(const QJsonObject& json, Settings base = {});

// Reads a config, or all that "inspect RUN --json" prints, and migrates it. Throws Error.
QJsonObject readConfigFile(const QString& path);

} // namespace disenib
