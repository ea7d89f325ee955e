#pragma once

#include "model/core/Samples.h"

#include <QJsonObject>

// The user's choices on how data is read, as a config's "data_options".
namespace disenib {

// It holds only what was chosen.
QJsonObject toJson(const DataOptions& options);

// Throws UsageError for an unknown key, or a value of the wrong type or range.
DataOptions optionsFromJson(const QJsonValue& json);

} // namespace disenib
