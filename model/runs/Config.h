#pragma once

#include "model/core/Metrics.h"
#include "model/core/Plan.h"

#include <QJsonObject>

namespace disenib {

// What repeats a run. As JSON it is one object: each setting, "changes", "method" and "data".
struct Config {
    Plan plan;
    QString data; // empty if not given
};

QJsonObject toJson(const Config& config);
QJsonObject toJson(const Figures& figures);

// Settings that `json` leaves out keep their value in `base`. Throws UsageError.
Config configFromJson(const QJsonObject& json, Settings base = {});

// Takes a config, or all that "inspect RUN --json" prints.
Config readConfigFile(const QString& path, const Settings& base);

// Throws UsageError unless this program can train `method`.
void requireKnownMethod(const QString& method);

} // namespace disenib
