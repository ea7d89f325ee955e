#pragma once

#include "model/core/Samples.h"

#include <QJsonArray>
#include <QJsonObject>

// What a run or a config says of its data. docs/run-format.md has the keys.
namespace disenib {

QJsonArray toJson(const std::vector<std::string>& texts);
QJsonArray toJson(const std::vector<float>& numbers);
QJsonObject toJson(const DataOptions& options); // only what was chosen
QJsonObject toJson(const Field& field);
QJsonArray toJson(const std::vector<Field>& fields);
QJsonObject toJson(const DataInfo& data); // without its location and options

QString nameOf(Look::Kind kind); // empty for Unknown
QJsonArray namesOf(const std::vector<Field>& fields);

// Throws UsageError.
DataOptions optionsFromJson(const QJsonValue& json);

// Nothing if it is out of range.
std::optional<DataInfo> dataFromJson(const QJsonObject& json);

} // namespace disenib
