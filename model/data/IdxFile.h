#pragma once

#include "model/core/Array.h"
#include "model/core/Progress.h"

#include <QString>

namespace disenib {

// Reads one IDX file of bytes with `rank` dimensions, packed with gzip or not, whatever its name says.
Array readIdxFile(const QString& path, int rank, const Progress& progress);

} // namespace disenib
