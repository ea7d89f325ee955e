#pragma once

#include "model/data/readers/Reading.h"

namespace disenib {

// One for each format. Each returns false if reading.path is not of its kind, and throws Error if it is but is
// unusable.
bool readIdx(Reading& reading);
bool readCifar(Reading& reading);
bool readClassFolders(Reading& reading);
bool readNpz(Reading& reading);
bool readCsv(Reading& reading);

void generateShapes(Reading& reading);

// Checks the limits, reads the images, applies the options, and numbers the classes. It leaves the location and
// the fingerprint to the caller.
Dataset assemble(Reading& reading, const Progress& progress);

} // namespace disenib
