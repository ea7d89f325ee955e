#pragma once

#include "model/core/Text.h"

#include <variant>

namespace disenib {

// The defaults are the classroom preset for MNIST. settingsTable() describes each member.
struct Settings {
    double independenceWeight = 2.5;
    double predictionWeight = 1;
    double reconstructionWeight = 0.1;
    double learningRate = 2.5e-3;
    int steps = 4000;
    int seed = 0;
    int threads = 0;
    int batchSize = 128;
    int tSize = 4;
    double tSigma = 1;
    double tBound = 3.1;
    int sSize = 12;
    double sSigma = 0.26;
    int tChannels = 0;
    int sChannels = 0;
    int outerWidth = 256;
    int innerWidth = 128;
    int criticWidth = 128;
    int criticUpdates = 4;
    double criticRate = 2e-3;
    double tGradientShare = 0.1;
    double shift = 1;
    double rotation = 8;
    double zoom = 0.08;

    bool operator==(const Settings&) const = default;
};

enum class Applies : bool { AtRestart, Live };

// One row of the table that drives the flags, the JSON, the checks, the help and the form.
struct Setting {
    std::string key;
    std::variant<int Settings::*, double Settings::*> member;
    double minimum;
    double maximum;
    double increment; // of the form's arrows
    Applies applies;
    Text label;
    Text help;

    [[nodiscard]] bool isInteger() const { return member.index() == 0; }
    [[nodiscard]] double get(const Settings& settings) const;
    // Both throw UsageError for a value that the setting cannot take.
    void check(double value) const;
    void set(Settings& settings, double value) const;
};

const std::vector<Setting>& settingsTable();

// Throws UsageError for an unknown name.
const Setting& findSetting(const std::string& key);

} // namespace disenib
