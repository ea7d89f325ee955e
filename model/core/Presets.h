#pragma once

#include "model/core/Dataset.h"
#include "model/core/Settings.h"

namespace disenib {

// The preset as it is for MNIST's kind of digits. Throws UsageError for an unknown name.
Settings presetSettings(const std::string& name);

// The preset as it is for this data. docs/method.md gives the rules.
Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& image);

} // namespace disenib
