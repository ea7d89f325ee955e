#pragma once

#include "model/data/formats/ParsedData.h"

// The end of parsing: from cells as they were written to plain values.
namespace disenib {

// Marks what is missing, reads units and merges spellings. For a run, names and categories are spelled as the run has
// them. Throws Error.
void tidyCells(ParsedData& parsed, const LoadRequest& request);

} // namespace disenib
