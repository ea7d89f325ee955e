#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/core/Samples.h"
#include "model/core/Settings.h"

// The named recipes that a run starts from.
namespace disenib {

// Its values are in resources/presets/NAME.json. They are DisenIB's, for MNIST's kind of digits.
struct Preset {
    std::string name;
    Text label;
    Text help;
    bool followsData = true; // other data than digits then gets other values
};

const std::vector<Preset>& presetTable(); // the default first

// Throws UsageError for an unknown name.
Settings presetSettings(const std::string& name, const std::string& method = "disenib");
// The same, as it suits this data.
Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& inputShape,
                        const std::string& method = "disenib");

// With 0 for each setting that does not suit the data, and with a loss that does.
Settings fittedTo(Settings settings, const DataInfo& data);

// A baseline keeps the layers, the width of t and the budget, but has its own noise.
// `disenIb` must be DisenIB's settings.
Settings withMethod(Settings disenIb, const std::string& method);

// The name of the preset that `settings` differ from in the fewest places.
std::string nearestPreset(const Settings& settings, const DataInfo& data, const Shape& inputShape);

// Each adapts a preset to its kind of data. `inputShape` is as Samples::inputShape() gives it.
inline ExtensionPoint<void(Settings&, const DataInfo&, const Shape& inputShape)> presetRules;

} // namespace disenib
