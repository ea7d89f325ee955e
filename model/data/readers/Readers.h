#pragma once

#include "model/data/readers/ReadContext.h"

namespace disenib {

// One for each format. Each returns false if reading.path is not of its kind, and throws Error if it is but is
// unusable.
bool readIdx(ReadContext& reading);
bool readCifar(ReadContext& reading);
bool readClassFolders(ReadContext& reading);
bool readNpz(ReadContext& reading);
bool readCsv(ReadContext& reading);

void generateShapes(ReadContext& reading);

// Checks the limits, reads the images, applies the options, and numbers the classes. It leaves the location and
// the fingerprint to the caller.
Dataset assemble(ReadContext& reading, const Progress& progress);

} // namespace disenib
