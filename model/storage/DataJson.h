#pragma once

#include "model/core/Samples.h"
#include "model/storage/Json.h"

// What a run remembers of its data, as JSON. docs/run-format.md has the keys.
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

} // namespace disenib
