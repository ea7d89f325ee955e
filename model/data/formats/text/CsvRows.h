#pragma once

#include "model/system/Progress.h"

#include <QString>

#include <string_view>
#include <vector>

// Cuts a text file into rows and cells.
namespace disenib {

struct CsvRow {
    int number = 0; // from 1, as a spreadsheet shows it
    std::vector<std::string_view> cells;
};

struct CsvDialect {
    char delimiter = ',';
    bool hasQuotes = true;
};

// Calls `use` for each row that is not empty, until it returns false. A run of spaces is one delimiter. The cells are
// trimmed UTF-8, and last only for the call.
void forEachRow(const QString& path, CsvDialect dialect, const Progress& progress,
                const std::function<bool(const CsvRow&)>& use);

} // namespace disenib
