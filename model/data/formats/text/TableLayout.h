#pragma once

#include "model/data/formats/text/Table.h"

namespace disenib {

// How a table is written, as far as its first rows tell.
struct TableLayout {
    char delimiter = ',';
    bool decimalComma = false;
    std::vector<std::string> header; // as in the file; empty if there is none
    int firstRow = 1;                // the number of the first row of data
    int width = 0;                   // cells in a row, up to the last one that is ever filled
    std::vector<int> listLengths;    // for each column; 0 where a cell is one value

    [[nodiscard]] std::string nameOf(int column) const;
};

// Throws Error if the file is no table.
TableLayout findLayout(const QString& path, const TableHints& hints);

// The items of "[1, 2]", "1 2" and their kin.
void splitList(std::string_view cell, std::vector<std::string_view>& items);

} // namespace disenib
