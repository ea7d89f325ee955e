#pragma once

#include "model/data/readers/ReadContext.h"

// From raw columns to the values of samples. Their `sourceRows` are still places in the columns.
namespace disenib {

// Sets the features, from the training split alone or from the run that will encode them, and both splits' inputs.
void fillVectors(ReadContext& reading, Dataset& data, const Progress& progress);

void fillAttributes(ReadContext& reading, Dataset& data);

} // namespace disenib
