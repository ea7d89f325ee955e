#pragma once

#include "model/audit/Copies.h"
#include "model/data/samples/RowPlan.h"

// The parts of a Dataset that images and tables share. They are called in this order.
namespace disenib {

// The kept rows of one split.
struct SplitRows {
    std::vector<int> rows;
    Array inputs; // if they have been read yet
};

// Both splits with their targets. Their `sourceRows` are still places in the columns. Throws Error if there are no
// samples, or too few classes.
Dataset datasetOfRows(SplitRows train, SplitRows test, const RowPlan& plan, const ParsedData& parsed,
                      const Schema& schema, const DataReport& report);

// For training: holds samples out if the data brought no test split, and measures the target. Copies stay on one side.
// `findEqual` groups the samples that have equal inputs. Throws Error.
void settleTarget(Dataset& data, const std::function<RowGroups()>& findEqual, const ParsedData& parsed,
                  const Schema& schema, const LoadRequest& request);

// Adds the attributes, or for encoding the identifiers, and makes `sourceRows` count in each file. Throws Error.
void describeSamples(Dataset& data, const ParsedData& parsed, const Schema& schema, const LoadRequest& request);

} // namespace disenib
