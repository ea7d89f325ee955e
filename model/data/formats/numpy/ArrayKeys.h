#pragma once

#include "model/data/LoadRequest.h"
#include "model/data/Names.h"
#include "model/data/formats/numpy/NumpyFiles.h"

// Tells from their keys which arrays are the inputs and which are the labels.
namespace disenib {

struct KeyedArray {
    QString key;
    QString name; // the key without its split
    std::optional<Part> part;
    std::optional<StoredArray> array; // nothing if its header cannot be read

    // Whether it has several numbers for each sample, as inputs have.
    [[nodiscard]] bool hasRows() const { return array && !array->type.isText() && array->rowSize() > 1; }
};

std::vector<KeyedArray> keyedArraysOf(const NamedArrays& arrays);

// Each gives a KeyedArray::name, or an empty one if no array fits. `givenKey` is that of the file that the user gave.
QString chooseInputs(const std::vector<KeyedArray>& arrays, const LoadRequest& request, const QString& givenKey);
QString chooseLabels(const std::vector<KeyedArray>& arrays, const LoadRequest& request, const QString& inputs);

// Whether its name says that it holds inputs or labels.
bool isNamedAfterItsRole(const KeyedArray& array);

InputKind kindSuggestedBy(const QString& nameOfInputs);

} // namespace disenib
