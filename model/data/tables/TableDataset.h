#pragma once

#include "model/data/formats/ParsedData.h"

// From raw columns to the values of samples. Their `sourceRows` are still places in the columns.
namespace disenib {

// Sets the features, from the training split alone or from the run's schema, and both splits' inputs.
void fillVectors(ReadContext& reading, Dataset& data, const Progress& progress);

// For a column whose rows are left out where it has no value: which words were read as that.
void noteMissingWords(const ReadContext& reading, const RawColumn& column, DataReport& report);

void fillAttributes(ReadContext& reading, Dataset& data);

} // namespace disenib
