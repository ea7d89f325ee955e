#pragma once

#include "model/data/LoadRequest.h"

// The tones that all picture files of a set share: its white, and the grey behind what is transparent.
namespace disenib {

// The share of the pictures' full value that stands for white. It is below 1 for 12 bits in 16-bit files, for example.
double measureWhite(const QStringList& paths, const LoadRequest& request, DataReport& report);

// Nothing if none of the pictures has transparent parts. A run's own backdrop wins.
std::optional<int> backdropOfFiles(const QStringList& paths, const LoadRequest& request, DataReport& report);

} // namespace disenib
