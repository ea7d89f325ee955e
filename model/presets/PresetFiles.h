#pragma once

#include "model/core/Settings.h"

// Reads the files of resources/presets, which are built into the program.
namespace disenib {

// A whole preset, such as "classroom". What it leaves out is 0.
Settings readPreset(const std::string& name);

// Applies kinds/`kind`.json. Such a file may "set" values, keep them "at_least" or "at_most" at a limit, or take them
// so many "times".
void applyKind(Settings& settings, const std::string& kind);

// Computed settings keep four decimals, so that a config stays readable.
double roundedSetting(double value);

} // namespace disenib
