#include "model/training/Exactness.h"

// Compares a run's settings and machine with this program's.
namespace disenib {

std::optional<Text> unknownSettingsNote(const UnknownSettings& settings) {
    if (settings.empty()) {
        return std::nullopt;
    }
    std::string keys;
    for (const auto& [key, value] : settings) {
        if (!keys.empty()) {
            keys += ", ";
        }
        keys += key;
    }
    return translatable("Training", "These settings no longer exist, so training goes on in today's way: %1.")
        .arg(keys);
}

std::optional<Text> exactnessWarning(const Engine& engine, const Run& run, Device device) {
    if (!run.unknownSettings.empty()) {
        return unknownSettingsNote(run.unknownSettings);
    }
    if (run.machine.empty() || run.machine == engine.machine(device)) {
        return std::nullopt;
    }
    return translatable("Training",
                        "This run was trained with another build, processor or device (%1). It continues, but "
                        "may differ from an unbroken run.")
        .arg(run.machine);
}

} // namespace disenib
