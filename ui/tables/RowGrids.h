#pragma once

#include "model/live/Selection.h"
#include "widgets/values/ValueTable.h"

// The tables that stand in for pictures where the inputs are rows. Each needs a representation, and runs on any thread.

namespace disenib {

// The source beside what R makes of the steered codes. A cell is emphasised as far as the steering has changed it.
ValueGrid redrawnRow(const Selection& selection);

// The source, and its s with each class or quantile. A cell is emphasised as far as it differs from its own class's.
ValueGrid swappedRows(const Selection& selection);

// How much each column changes between two sets of rows, on average: in standard deviations for a number, and as the
// share of rows for a category.
std::vector<double> columnChanges(const std::vector<Field>& fields, const Array& from, const Array& to);

// The columns' indices, from the largest absolute value to the smallest.
std::vector<std::size_t> columnsByMagnitude(const std::vector<double>& values);

} // namespace disenib
