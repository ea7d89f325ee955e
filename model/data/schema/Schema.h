#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/ParsedData.h"
#include "model/data/pictures/ImageSchema.h"
#include "model/data/schema/TargetValues.h"

// The second step of loading: decides how the parsed data is to be read.
namespace disenib {

// It points to the columns of its ParsedData, which must outlive it. What depends on the rows that are kept, such as a
// number's mean, is measured when it is applied, unless it is fixed here.
struct Schema {
    ColumnUses columns;                 // in the order in which they are read
    std::optional<TargetValues> target; // only for training
    std::optional<ImageSchema> images;  // without it, the inputs are the columns of that role
    std::vector<Field> features;        // the scales and categories of those columns, where a run fixes them
    bool keepsEmptyRows = false;        // in which every input is missing
    std::vector<Text> notes;            // on each guess

    // Owns the columns that no file has as such: the items of an array of vectors, or merged one-hot labels.
    std::vector<std::unique_ptr<const RawColumn>> derivedColumns;

    // Takes the column over, and returns its use, which the caller puts among `columns`.
    ColumnUse adopt(RawColumn column) {
        derivedColumns.push_back(std::make_unique<const RawColumn>(std::move(column)));
        return usualUseOf(*derivedColumns.back());
    }
};

// The user's options and a run's stored schema decide what they can, and the rest is guessed from names and cells.
// Throws Error where that is ambiguous.
Schema guessSchema(const ParsedData& parsed, const LoadRequest& request);

// What the plug-in for tables and numbers adds to the loading. Each function throws Error.
struct TableReading {
    // An input column for each item of a vector, with the rows of all `arrays`.
    std::vector<RawColumn> (*columnsOfVectors)(const std::vector<StoredArray>& arrays, const Progress&);
    // For new rows that a run encodes. Only the run's inputs, in its order, and the identifiers are left.
    void (*matchNewRowsToRun)(ColumnUses&, const ParsedData&, const LoadRequest&);
    TargetValues (*rangesOfNumber)(const RawColumn&, const QString& path, const LoadRequest&);
    Dataset (*dataset)(const ParsedData&, const Schema&, const LoadRequest&, DataReport, const Progress&);

    static inline const TableReading* added = nullptr; // before main()
    static const TableReading& get() {
        if (added == nullptr) {
            throwNoPlugIn();
        }
        return *added;
    }
};

} // namespace disenib
