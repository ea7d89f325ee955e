#pragma once

#include "model/core/Progress.h"
#include "model/runs/Config.h"

namespace disenib {

// What a comparison needs of a run. It has no weights, so hundreds fit in memory and in one summary.
struct Trial {
    QString name;
    Config config;
    std::string fingerprint; // of the data
    std::vector<Metrics> history;
    std::optional<Figures> figures;
    bool isRecorded = false; // bundled with the program

    [[nodiscard]] const Settings& settings() const { return config.plan.initial(); }
    // The full figures, or else the last live estimate.
    [[nodiscard]] Figures latest() const { return figures.value_or(Figures{history.back()}); }
};

inline constexpr int maxTrials = 1000;

Trial trialOf(const Run& run, const QString& name);

// A sweep's summary. docs/compare.md has the keys. `failures` maps a run's name to its message.
QJsonObject summaryOf(const std::vector<Trial>& trials, const QJsonObject& failures = {});

// From a run, or from a summary. Throws Error, naming the file.
std::vector<Trial> readTrials(const QString& path, const Progress& progress = ignoreProgress);

} // namespace disenib
