#pragma once

#include "model/core/Array.h"
#include "model/core/DataOptions.h"
#include "model/core/Text.h"

// What a reader tells the user about the files that it read.
namespace disenib {

// A column as the preview shows it.
struct ColumnReport {
    std::string name;
    Role role;
    std::vector<std::string> firstCells;
    std::string type; // number, category, date or text
};

// How the files were understood.
struct DataReport {
    std::string format;
    std::vector<Text> notes;
    std::vector<std::string> skipped; // paths
    std::vector<ColumnReport> columns;
    bool transposed = false;
    Shape storedShape; // before scaling
    Array firstImage;  // in the files' order

    void note(const Text& text); // each only once
};

} // namespace disenib
