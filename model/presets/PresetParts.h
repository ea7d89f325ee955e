#pragma once

#include "model/core/Samples.h"
#include "model/core/Settings.h"

// The parts that a preset for some data is made of: the files in resources/presets, and the scaling to pictures.
namespace disenib {

// A whole preset, such as "classroom". What it leaves out is 0.
Settings readPreset(const std::string& name);

// Applies kinds/`kind`.json. Such a file may "set" values, keep them "at_least" or "at_most" at a limit, or take them
// so many "times".
void applyKind(Settings& settings, const std::string& kind);

// Computed settings keep four decimals, so that a config stays readable.
double roundedSetting(double value);

void sizeForGlyphs(Settings& settings, const DataInfo& data, const Shape& image);
void sizeForPhotographs(Settings& settings, const DataInfo& data, const Shape& image);
void sizeForPictures(Settings& settings, const DataInfo& data, const Shape& image);

} // namespace disenib
