#pragma once

#include "model/data/formats/text/Table.h"

// How a table is written, as far as its first rows tell.
namespace disenib {

struct TableLayout {
    char delimiter = ',';
    bool decimalComma = false;
    std::vector<std::string> header; // as in the file, and empty if there is none
    int firstRow = 1;                // the number of the first row of data
    int width = 0;                   // the cells in a row, up to the last one that is ever filled
    std::vector<int> listLengths;    // for each column, and 0 where a cell is one value

    [[nodiscard]] std::string nameOf(int column) const; // empty if it has none
};

// Throws Error if the file is no table.
TableLayout findLayout(const QString& path, const TableHints& hints);

// Replaces `items` with those of a list such as "[1, 2]" or "1 2". They point into `cell`.
void splitList(std::string_view cell, std::vector<std::string_view>& items);

} // namespace disenib
