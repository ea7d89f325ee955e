#pragma once

#include "model/data/formats/ParsedData.h"

// Classes that are given by the names of arrays, or by a small table beside them.
namespace disenib {

// All the samples of one class in one split.
struct ClassArray {
    QString name;
    Part part;
    StoredArray array;
};

void addClassArrays(ReadContext& reading, const std::vector<ClassArray>& arrays);

// By its name and size, as classmap.csv does.
bool listsClasses(const QFileInfo& table);
// From a table with a column of numbers and one of names.
void readClassNames(ReadContext& reading, const QFileInfo& file);

} // namespace disenib
