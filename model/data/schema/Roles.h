#pragma once

#include "model/data/formats/ParsedData.h"

namespace disenib {

// Gives each column its role: as the user chose, or else by its name and its cells. It also settles whether the inputs
// are images or vectors. Throws Error.
void chooseRoles(ReadContext& reading);

// Chooses the target among the columns that are left, and says so. Throws Error if that is ambiguous.
void guessTarget(ReadContext& reading);

// For the preview: one entry for each column that the user can name.
std::vector<ColumnReport> reportColumns(const ReadContext& reading);

} // namespace disenib
