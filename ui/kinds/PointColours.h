#pragma once

#include "model/core/Fields.h"
#include "widgets/plots/ScatterPlot.h"

// The colours of a map's points.

namespace disenib {

struct PointColours {
    QList<ScatterPlot::Group> groups;
    QList<int> groupOfPoint;
    QList<int> labelledPoints; // each gets its group's name beside it
};

// For `rows` of a column: a colour for each category, or a scale from violet to yellow in sevenths of the rows. `unit`
// is a pattern for one number.
PointColours coloursOf(const Field& field, std::span<const float> values, std::span<const int> rows,
                       const QString& unit = "%1");

} // namespace disenib
