#pragma once

#include "model/graph/Architecture.h"

#include <QJsonArray>
#include <QJsonObject>

// A run's networks as JSON, for the run file and the web page. docs/run-format.md has the keys.
namespace disenib {

QJsonArray toJson(const Graph& graph);
QJsonObject toJson(const Architecture& architecture);
// Throws Error for layers that do not fit together.
Architecture architectureFromJson(const QJsonObject& json);

} // namespace disenib
