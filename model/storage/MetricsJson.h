#pragma once

#include "model/core/Fields.h"
#include "model/core/Metrics.h"

#include <QJsonObject>

// A run's figures as JSON, under the keys of metricTable().
namespace disenib {

// A figure that was not measured is null.
QJsonObject toJson(const Metrics& metrics);

// It reads the scores of these `attributes` alone, in their order.
Metrics metricsFromJson(const QJsonObject& json, const std::vector<Field>& attributes = {});

} // namespace disenib
