#pragma once

#include "model/data/formats/ParsedData.h"

// Whether arrays and pictures are read as images or as vectors.
namespace disenib {

// It is InputKind::Detected only for a table of which neither the user nor a run says it. Throws Error for inputs that
// can be neither, or not what was asked.
InputKind kindOfSources(const ParsedData& parsed, const LoadRequest& request);

// The array of each source, where the inputs are arrays.
std::vector<StoredArray> arraysOf(const ParsedData& parsed);

} // namespace disenib
