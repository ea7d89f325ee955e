#pragma once

#include "model/core/Samples.h"
#include "model/system/Progress.h"

#include <QStringList>

// What the three steps of loading are asked for.
namespace disenib {

// Only training needs labels and a test split. An audit has the labels among the attributes, and keeps a split that the
// data brings. For encoding, every row is in Dataset::train.
enum class Purpose : std::uint8_t { Training, Audit, Encoding };

struct ReadCache;

// No step changes it.
struct LoadRequest {
    QString path; // or the name of built-in data
    DataOptions options;
    Progress progress = ignoreProgress; // of parsing and guessing
    Purpose purpose = Purpose::Training;
    const DataInfo* run = nullptr; // the schema that a run stored, which takes the place of guesses
    Shape runImageShape;           // for encoding
    QStringList codes;             // arrays that are read in turn, and so are not left out
    bool groupsCopies = false;     // built-in data keeps its usual split

    std::vector<ColumnReport>* columnReports = nullptr; // gets the columns, also if loading fails
    ReadCache* cache = nullptr;
};

} // namespace disenib
