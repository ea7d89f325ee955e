#pragma once

#include "model/data/formats/ParsedData.h"
#include "model/data/formats/numpy/ArrayKeys.h"

// Sets with no labels, in which each array is one class.
namespace disenib {

// All the samples of one class in one split.
struct ClassArray {
    QString name;
    Part part;
    StoredArray array;
};

// It is empty unless there are several arrays with rows of one size, and no name says that one holds inputs or labels.
std::vector<ClassArray> classArraysAmong(const std::vector<KeyedArray>& arrays);

void addClassArrays(ParsedData& parsed, const std::vector<ClassArray>& arrays);

} // namespace disenib
