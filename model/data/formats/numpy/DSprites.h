#pragma once

#include "model/data/formats/ParsedData.h"
#include "model/data/formats/numpy/NumpyFiles.h"

// The npz file of dSprites, whose labels and factors are columns of two arrays.
namespace disenib {

bool holdsDSprites(const NamedArrays& arrays);
ParsedData parseDSprites(const NamedArrays& arrays, const LoadRequest& request);

} // namespace disenib
