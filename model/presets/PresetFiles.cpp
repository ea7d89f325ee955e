#include "model/presets/PresetFiles.h"

#include <nlohmann/json.hpp>

// From the preset files' JSON to settings.
namespace disenib {
namespace {

const nlohmann::json& presetFile(const std::string& name) {
    // CMake joins the files into one JSON object, under their paths.
    static const nlohmann::json files = nlohmann::json::parse(
#include "PresetFiles.inc"
    );
    return files.at(name + ".json");
}

// A setting's value is a number, a switch, or the name of a choice.
double valueIn(const nlohmann::json& json, const Setting& setting) {
    if (json.is_string()) {
        return setting.parse(json.get<std::string>());
    }
    if (json.is_boolean()) {
        return json.get<bool>() ? 1 : 0;
    }
    return json.get<double>();
}

// The setting's new value, by one section of a kind's file.
double combined(const std::string& section, const Setting& setting, double before, double given) {
    if (section == "at_least") {
        return std::max(before, given);
    }
    if (section == "at_most") {
        return std::min(before, given);
    }
    if (section == "times") {
        return setting.isInteger() ? std::floor(given * before) : roundedSetting(given * before);
    }
    return given;
}

void applySection(Settings& settings, const std::string& section, const nlohmann::json& values) {
    for (const auto& entry : values.items()) {
        const Setting& setting = findSetting(entry.key());
        const double before = setting.get(settings);
        const double given = valueIn(entry.value(), setting);
        setting.set(settings, combined(section, setting, before, given));
    }
}

} // namespace

Settings readPreset(const std::string& name) {
    Settings settings;
    applySection(settings, "set", presetFile(name));
    return settings;
}

void applyKind(Settings& settings, const std::string& kind) {
    const nlohmann::json& file = presetFile("kinds/" + kind);
    for (const char* section : {"set", "at_least", "at_most", "times"}) {
        if (file.contains(section)) {
            applySection(settings, section, file.at(section));
        }
    }
}

double roundedSetting(double value) {
    constexpr double decimals = 1e4;
    return std::round(decimals * value) / decimals;
}

} // namespace disenib
