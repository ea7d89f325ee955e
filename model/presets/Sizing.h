#pragma once

#include "model/core/Samples.h"
#include "model/core/Settings.h"

// The settings that follow from how large the data is. `image` is [height, width, channels].
namespace disenib {

void sizeForGlyphs(Settings& settings, const DataInfo& data, const Shape& image);
void sizeForPictures(Settings& settings, const DataInfo& data, const Shape& image); // any but glyphs
void sizeForTable(Settings& settings, const DataInfo& data);

} // namespace disenib
