#pragma once

#include "model/storage/migration/FormerRun.h"

#include <QJsonObject>

// The settings of earlier releases: their defaults, and those that no longer exist.
namespace disenib::former {

// Adds what releases 0.1 and 0.2 meant by each setting that `config` leaves out.
QJsonObject withDefaults(QJsonObject config);

// The settings that are gone. Each has the value at which training still does as it says, given the rest of `config`.
std::map<QString, double> retiredSettings(const QJsonObject& config);

// From a config that has its defaults, and is not migrated. It leaves the data's part empty.
RunDescription descriptionOf(const QJsonObject& config);

} // namespace disenib::former
