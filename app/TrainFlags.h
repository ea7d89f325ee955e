#pragma once

#include "app/Commands.h"
#include "model/presets/Presets.h"
#include "model/runs/Config.h"

namespace disenib {

inline constexpr std::chrono::seconds saveInterval(30); // while a command trains

// The flags that describe a new run, which `sweep` passes on.
QList<QCommandLineOption> newRunOptions();

// The flags of `train`, and what they ask for. All throw UsageError.
class TrainFlags : public Flags {
public:
    explicit TrainFlags(const QStringList& arguments);

    [[nodiscard]] QString outPath() const;
    [[nodiscard]] int stopAfter() const;
    [[nodiscard]] Device device(const Engine& engine) const;                     // throws Error if it cannot be used
    [[nodiscard]] std::vector<std::string> unusedSettings(const Run& run) const; // of those in --set
    // For a new run. Later ones win: --preset, --config, --set, then --seed, --steps and --threads.
    // The preset is as it suits `data`. Before that is loaded, the result still says where it is.
    [[nodiscard]] Config config(const Dataset* data = nullptr) const;
    // For a resumed run: --set and --steps become changes at its step.
    void applyChanges(Run& run) const;

private:
    [[nodiscard]] std::vector<Change> assignments() const;

    QJsonObject m_configFile;
};

} // namespace disenib
