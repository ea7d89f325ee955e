#pragma once

#include "model/data/readers/ReadContext.h"

namespace disenib {

class LabelsMissing : public Error {
public:
    explicit LabelsMissing(const QString& path);
};

// What each column of a table is for, as far as its first rows tell.
struct CsvColumns {
    int firstRow = 1;          // the number of the first row of data
    std::vector<int> used;     // in order: the pixels, and the label or its two candidates
    int width = 0;             // cells in a whole row, up to the last one that is not empty
    bool labelIsKnown = false; // then it is the first of `used`, and otherwise the first or the last
    Shape inputShape;          // where the header gives it
};

// It lists the header's names in the report, for the user to choose from. Throws Error.
CsvColumns findColumns(const QString& path, char delimiter, ReadContext& reading);

// How much a whole column looks like labels rather than pixels.
bool looksLikeLabels(const std::vector<std::string>& cells);

} // namespace disenib
