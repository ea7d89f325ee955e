#pragma once

#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/ParsedData.h"

// Reads columns by the schema that a run stored, in place of guessing.
namespace disenib {

// Gives the columns that the run names the roles that they had for it, unless the user has chosen others.
void applyRolesOfRun(ColumnUses& uses, const DataInfo& run, const DataOptions& options);

// For a run's own data, which has the columns that the run names and no others. Throws Error if some are missing.
void keepOnlyColumnsOfRun(ColumnUses& uses, const DataInfo& run, const QString& path);

} // namespace disenib
