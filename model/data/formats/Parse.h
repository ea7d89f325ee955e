#pragma once

#include "model/data/formats/ParsedData.h"

// The first step of loading: from files to sources and columns.
namespace disenib {

using Reader = std::function<ParsedData(const LoadRequest&)>;

// What `reader` finds, with at least one row and with tidy cells. Throws Error.
ParsedData parse(const Reader& reader, const LoadRequest& request);

// The Reader of a file or a folder in any of the formats.
ParsedData parsePath(const LoadRequest& request);

} // namespace disenib
