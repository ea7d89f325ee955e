#pragma once

#include "model/measuring/Results.h"

#include <QString>

// The results of the Claims and Audit pages as a JSON file.
namespace disenib {

// To stay small, each finding keeps the places of only some of its rows. Throws Error.
void writeResults(const QString& path, const Results& results);

// Only for the files that are bundled with the program, so it checks nothing.
Results readResults(const QString& path);

} // namespace disenib
