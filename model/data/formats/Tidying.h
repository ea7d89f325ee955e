#pragma once

#include "model/data/formats/ParsedData.h"

namespace disenib {

// Turns the columns, as a reader gave them, into plain values: it marks what is missing, reads units and merges
// spellings. With a run's schema, names and categories are spelled as the run has them. Throws Error.
void tidyCells(ReadContext& reading);

// A name wins over a number. "first" and "last" pass over identifiers. Throws Error if there is none, unless the rows
// are only to be encoded.
std::vector<RawColumn*> columnsCalled(ReadContext& reading, const std::string& choice);

// Throws Error if a column that is used has text that could not be decoded.
void requireUnicode(const ReadContext& reading);

} // namespace disenib
