#pragma once

#include "model/core/Samples.h"
#include "model/core/Settings.h"

namespace disenib {

struct Preset {
    std::string name;
    Text label;
    Text help;
    Settings plain; // of DisenIB, for MNIST's kind of digits. Configs rely on these, so they never change.
    void (*update)(Settings&, int pose) = nullptr; // turns them into the current recipe
};

enum class Recipe : bool { Current, Plain };

const std::vector<Preset>& presetTable(); // the default first

// The preset as it is for MNIST's kind of digits. Throws UsageError for an unknown name.
Settings presetSettings(const std::string& name, const std::string& method = "disenib",
                        Recipe recipe = Recipe::Current);

// The preset as it is for this data. docs/method.md gives the rules.
Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& image,
                        const std::string& method = "disenib", Recipe recipe = Recipe::Current);

Suits suitsOf(const Setting& setting);

// With 0 for each setting that does not suit the data, and with a loss that does.
Settings fittedTo(Settings settings, const DataInfo& data);

// A baseline keeps the layers, the width of t and the budget, but is unbounded and has its own noise.
// `disenIb` must be DisenIB's settings.
Settings withMethod(Settings disenIb, const std::string& method, Recipe recipe = Recipe::Current);

} // namespace disenib
