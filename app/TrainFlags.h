#pragma once

#include "app/Flags.h"
#include "model/presets/Presets.h"
#include "model/run/Engine.h"
#include "model/storage/Config.h"

// The flags of `train`, and the run that they ask for.
namespace disenib {

inline constexpr std::chrono::seconds saveInterval(30); // while a command trains

// The flags that describe a new run, which `sweep` passes on.
QList<QCommandLineOption> newRunOptions();

// Its functions throw UsageError for a wrong value.
class TrainFlags : public Flags {
public:
    explicit TrainFlags(const QStringList& arguments);

    [[nodiscard]] QString outPath() const;
    [[nodiscard]] int stopAfter() const;
    [[nodiscard]] Device device(const Engine& engine) const;                     // throws Error if it cannot be used
    [[nodiscard]] std::vector<std::string> unusedSettings(const Run& run) const; // of those in --set
    // For a new run. Later ones win: --preset, --config, --set, then --seed, --steps and --threads.
    // With `data`, the preset is fitted to it. Without, the result still says where the data is and how to read it.
    [[nodiscard]] Config config(const Dataset* data = nullptr) const;
    // For a resumed run: --set and --steps become changes at its step.
    void applyChanges(Run& run) const;

private:
    void overrideMethod();
    [[nodiscard]] Settings preset(const Dataset* data) const;
    // What --set, --seed, --steps and --threads give, in that order. Their step is 0.
    [[nodiscard]] std::vector<Change> assignments() const;

    QJsonObject m_configFile;
};

} // namespace disenib
