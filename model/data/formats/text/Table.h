#pragma once

#include "model/core/Progress.h"
#include "model/data/columns/RawColumn.h"

#include <QFileInfo>

namespace disenib {

// A text file of rows and columns. A list in one cell has become a column for each of its numbers.
struct Table {
    std::vector<RawColumn> columns;
    std::vector<int> rowNumbers; // from 1, as a spreadsheet shows them
    bool hasHeader = false;
    std::vector<int> summaryRows; // the numbers of closing rows such as "Total", which are left out

    [[nodiscard]] int count() const { return static_cast<int>(rowNumbers.size()); }
};

struct TableHints {
    bool describesOtherRows = false; // it may have one column
    std::optional<bool> hasHeader;
    bool hasQuotes = true;            // the Embedding Projector's files have none
    std::vector<std::string> ignored; // the columns that the user leaves out
};

// Throws Error.
Table readTable(const QString& path, const Progress& progress, const TableHints& hints = {});

// One object a line. A nested object's keys become columns too.
Table readJsonLines(const QString& path, const Progress& progress, const std::vector<std::string>& ignored);
// The files that may be tables, in name order.
QFileInfoList tablesIn(const QString& folder);

} // namespace disenib
