#pragma once

#include "model/storage/migration/FormerRun.h"

// The networks of releases 0.1 and 0.2, whose files store weights but no graphs.
namespace disenib::former {

// Throws Error if the layers do not fit together.
Architecture architectureOf(const RunDescription& run);

} // namespace disenib::former
