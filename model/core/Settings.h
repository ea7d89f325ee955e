#pragma once

#include "model/core/Methods.h"

#include <variant>

namespace disenib {

// How t varies for one image: not at all, by t_sigma, by one learned deviation, or by the encoder's own.
enum class Noise : std::uint8_t { None, Fixed, Shared, PerImage };

// What a setting or a figure needs, to mean anything.
enum class Needs : std::uint8_t { Nothing, S, Beta, NoisyT };

// The defaults are the classroom preset for MNIST. settingsTable() describes each member.
struct Settings {
    Method method = Method::DisenIb;
    double independenceWeight = 2.2;
    double beta = 0;
    double predictionWeight = 1;
    double reconstructionWeight = 0.1;
    double learningRate = 3.3e-3;
    int steps = 3200;
    int seed = 0;
    int threads = 0;
    int batchSize = 128;
    int tSize = 4;
    double tSigma = 1;
    double tBound = 3.1;
    int tSimplex = 0;
    int sSize = 12;
    double sSigma = 0.26;
    double overflowWeight = 1;
    int tChannels = 0;
    int sChannels = 0;
    int outerWidth = 256;
    int innerWidth = 128;
    int sWidth = 0;
    int criticWidth = 128;
    int criticRank = 16;
    int criticUpdates = 1;
    double criticRate = 3e-3;
    double tGradientShare = 0.03;
    double neighbourRadius = 0;
    double shift = 1;
    double rotation = 8;
    double zoom = 0.08;
    double adversarialEpsilon = 0;
    double directWeight = 0;
    double outlierWeight = 0;
    int trainImages = 0;

    [[nodiscard]] Noise tNoise() const;
    [[nodiscard]] bool has(Needs needs) const;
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
    Needs needs = Needs::Nothing;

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
