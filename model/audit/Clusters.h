#pragma once

#include "model/core/Samples.h"

// Finding rows that belong together, where the data does not say.
namespace disenib {

// Finds tight clusters of inputs, such as several visits of one patient make. For each training row, and then each test
// row, it gives a row that stands for its cluster. Empty if the rows fall into no such clusters, or into very few.
std::vector<int> tightClusters(const Dataset& data);

} // namespace disenib
