#pragma once

#include "model/data/formats/ParsedData.h"

#include <QFileInfo>

// What is special about EMNIST, which comes both as IDX files and as tables.
namespace disenib {

// Marks the images as transposed if `file` is named as EMNIST's are, and reads the class names in a mapping file
// beside it.
void readEmnistHints(ParsedData& parsed, const QFileInfo& file);

} // namespace disenib
