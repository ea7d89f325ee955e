#pragma once

#include "model/data/columns/RawColumn.h"
#include "model/system/Progress.h"

#include <QFileInfo>

// Labels, other columns and class names that lie in a table of their own, beside the inputs.
namespace disenib {

// By its name, as metadata.tsv and y_train.csv are.
bool isSideTable(const QFileInfo& file);

// For such a table, the file of inputs that it describes. For any other path, that path.
QString describedFile(const QString& path);

// The columns of the table beside `inputs` that has a row for each of its `count`, as attributes. It is empty if there
// is no such table. Throws Error.
std::vector<RawColumn> sideColumns(const QFileInfo& inputs, int count, DataReport& report, const Progress& progress);

void noteFurtherColumns(DataReport& report, const QFileInfo& table);

// By its name and its size, as classmap.csv does.
bool listsClasses(const QFileInfo& table);

// Each label's name, from a table with a column of numbers and one of names.
std::map<std::string, std::string> readClassNames(const QFileInfo& file, DataReport& report, const Progress& progress);

} // namespace disenib
