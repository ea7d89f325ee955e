#pragma once

#include "model/audit/Copies.h"
#include "model/audit/Sketches.h"

// Finding rows that are like their neighbours, as the frames of a film or the readings of a sensor are.
namespace disenib {

// How many rows in a row must stay on one side of a split, or 0. Only where both the code and the column change slowly
// can a probe read a row's value from its neighbour. Likeness that the column's classes or `groups` explain is no
// drift.
int lengthOfDrift(std::vector<Sketch> rows, const Field& field, std::span<const float> column, const RowGroups& groups);

} // namespace disenib
