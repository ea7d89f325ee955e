#pragma once

#include "model/data/columns/RawColumn.h"
#include "model/data/formats/StoredArray.h"

// Turns arrays of vectors into the columns of a table.
namespace disenib {

// An input column for each item of a vector, with the rows of all `arrays`. Throws Error.
std::vector<RawColumn> readVectorColumns(const std::vector<StoredArray>& arrays, const Progress& progress);

} // namespace disenib
