#pragma once

#include "model/data/schema/Schema.h"

// Chooses which rows become samples, and in which split. A row is a place in the columns.
namespace disenib {

// The label of a row that has one, but is left out for another reason.
inline constexpr int leftOutRow = -2;

struct RowPlan {
    std::vector<int> labels;     // for each row. Those below 0 are left out.
    std::vector<int> groups;     // for each row, the first row of its group. Empty if no column has that role.
    std::vector<bool> isHeldOut; // for each row, by the split that the data brings
    double labelledCount = 0;
    double keptShare = 1; // of the labelled rows
};

// Without a target, every row has the label 0.
std::vector<int> labelsOfRows(const ParsedData& parsed, const Schema& schema);

RowPlan planRows(std::vector<int> labels, const ParsedData& parsed, const Schema& schema, const LoadRequest& request,
                 DataReport& report);

// The source's rows that have a label, or the plan's share of them, in order.
std::vector<int> keptRowsOf(const Source& source, const RowPlan& plan, DataReport& report);

Array arrayOfInts(std::vector<int> values);

} // namespace disenib
