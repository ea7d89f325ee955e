#pragma once

#include "model/data/formats/ParsedData.h"

// Whether the inputs are images or vectors.
namespace disenib {

// For arrays. Vectors become columns.
void settleKindOfArrays(ReadContext& reading);

// The image that `columns` would make if `spare` of them were not pixels, if they look like one.
bool columnsLookLikePixels(const ReadContext& reading, const std::vector<RawColumn*>& columns, int spare);

// For the input columns of a table, once the target is chosen. Pixels become arrays.
void settleKindOfColumns(ReadContext& reading);

// As pixel0, 3x4 and x12 are.
bool hasNumberedName(const RawColumn& column);

} // namespace disenib
