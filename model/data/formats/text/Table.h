#pragma once

#include "model/data/columns/RawColumn.h"
#include "model/system/Progress.h"

#include <QFileInfo>

// Reads one text file of rows and columns.
namespace disenib {

// A list in one cell has become a column for each of its numbers.
struct Table {
    std::vector<RawColumn> columns;
    std::vector<int> rowNumbers; // from 1, as a spreadsheet shows them
    bool hasHeader = false;
    std::vector<int> summaryRows; // the numbers of closing rows such as "Total", which are left out

    [[nodiscard]] int count() const { return static_cast<int>(rowNumbers.size()); }
};

struct TableHints {
    bool describesOtherRows = false; // so it may have only one column
    std::optional<bool> hasHeader;
    bool hasQuotes = true;            // the Embedding Projector's files have none
    std::vector<std::string> ignored; // the columns that the user leaves out
};

// Delimited text or JSON Lines. Throws Error.
Table readTable(const QString& path, const Progress& progress, const TableHints& hints = {});

// One object a line. A nested object's keys become columns too.
Table readJsonLines(const QString& path, const Progress& progress, const std::vector<std::string>& ignored);

// The files that may be tables, in the order of their names.
QFileInfoList tablesIn(const QString& folder);

} // namespace disenib
