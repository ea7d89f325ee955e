#pragma once

#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/ParsedData.h"

// Tables whose columns are pixels. They become arrays here, so the code for images knows no columns.
namespace disenib {

inline constexpr std::size_t leastPixelColumns = 4;

// Whether `columns` make an image once `labelCount` of them, at either end, are taken off. A `kind` other than
// InputKind::Detected decides it.
bool columnsHoldPixels(const RawColumns& columns, int labelCount, InputKind kind, const ParsedData& parsed,
                       const DataOptions& options);

// Beside pixels with numbered names, the other inputs become attributes.
void setUnnumberedInputsAside(ColumnUses& uses);

// An array for each source, which reads from the columns. Throws Error if a cell is no pixel.
std::vector<StoredArray> arraysOfPixelColumns(const RawColumns& columns, const ParsedData& parsed);

} // namespace disenib
