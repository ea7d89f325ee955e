#pragma once

#include "model/core/Samples.h"
#include "model/storage/Json.h"

#include <QJsonObject>

// What a run remembers of its data, and the choices on how it is read, as JSON. docs/run-format.md has the keys.
namespace disenib {

QJsonObject toJson(const Field& field);
QJsonArray toJson(const std::vector<Field>& fields);
QJsonObject toJson(const DataInfo& data); // without its location and options, which are in the config

QString nameOf(Look::Kind kind); // empty for Unknown
QJsonArray namesOf(const std::vector<Field>& fields);

// Nothing if it is out of range.
std::optional<DataInfo> dataFromJson(const QJsonObject& json);

// The keys kind, target_kind and class_names, as `inspect` and model.json have them.
QJsonObject kindsToJson(const DataInfo& data);

// It holds only what was chosen.
QJsonObject toJson(const DataOptions& options);

// Throws UsageError for an unknown key, or a value of the wrong type or range.
DataOptions optionsFromJson(const QJsonValue& json);

} // namespace disenib
