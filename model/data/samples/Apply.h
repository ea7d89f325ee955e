#pragma once

#include "model/data/schema/Schema.h"

// The third step of loading: from parsed data and its schema to samples.
namespace disenib {

// It leaves the location, the options and the fingerprint to the caller. Throws Error.
Dataset applySchema(const ParsedData& parsed, const Schema& schema, const LoadRequest& request,
                    const Progress& progress);

} // namespace disenib
