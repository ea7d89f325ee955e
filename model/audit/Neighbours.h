#pragma once

#include "model/audit/Copies.h"
#include "model/audit/Sketches.h"
#include "model/core/Samples.h"

// Finds rows that belong together, where the data does not say: clusters, and runs of like rows.
namespace disenib {

// Finds tight clusters of inputs, such as several visits of one patient make. For each training row, and then each test
// row, it gives a row that stands for its cluster. Empty if the rows fall into no such clusters, or into very few.
std::vector<int> tightClusters(const Dataset& data);

// How many rows in a row must stay on one side of a split, or 0. Only where both the code and the column change slowly
// can a probe read a row's value from its neighbour. Likeness that the column's classes or `groups` explain is no
// drift.
int lengthOfDrift(std::vector<Sketch> rows, const Field& field, std::span<const float> column, const RowGroups& groups);

} // namespace disenib
