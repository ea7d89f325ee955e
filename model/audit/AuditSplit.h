#pragma once

#include "model/core/Samples.h"

// The rows that a probe learns from and is scored on.
namespace disenib {

// Rows count from the training split on into the test split.
struct AuditSplit {
    // A probe learns from the first rows, is chosen on the second, and is scored on the third.
    std::vector<int> trainRows;
    std::vector<int> validationRows;
    std::vector<int> testRows;
    std::vector<int> groups; // of each row. A group is on one side, and counts as one in an interval.
    std::vector<Text> notes;
};

using AuditSplitPtr = std::shared_ptr<const AuditSplit>;

// One for each of `columns`, which are F32 [rows]. A test split is kept, and data with none is split by `seed`.
// docs/audit.md says which rows count as one group.
std::vector<AuditSplitPtr> auditSplits(const Dataset& data, const std::vector<Field>& fields,
                                       const std::vector<Array>& columns, int seed);

// A split of the test rows alone, which no model has seen.
AuditSplitPtr withinTestRows(const AuditSplit& split, int seed);

} // namespace disenib
