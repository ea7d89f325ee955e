#pragma once

#include "model/data/schema/Schema.h"

// Makes the samples of data whose inputs are columns.
namespace disenib {

// The features are scaled by the training split alone, unless the schema fixes them. `report` has the earlier steps'
// notes. Throws Error.
Dataset tableDataset(const ParsedData& parsed, const Schema& schema, const LoadRequest& request, DataReport report,
                     const Progress& progress);

} // namespace disenib
