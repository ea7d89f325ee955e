#pragma once

#include "model/core/Methods.h"

#include <span>
#include <variant>

namespace disenib {

// What a setting or a figure needs, to mean anything.
enum class Needs : std::uint8_t { Nothing, S, Beta, NoisyT, Classes, Number, ClassesAndS, NumberAndS, SharedNoise };

// The defaults are what a run file or a summary means by a setting that it leaves out. So they never change, and a new
// setting's default switches it off. Presets.cpp has the recipes, and settingsTable() describes each member.
struct Settings {
    std::string method = "disenib";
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
    bool tSimplex = false;
    int sSize = 12;
    double sSigma = 0.26;
    double overflowWeight = 1;
    int tChannels = 0;
    int sChannels = 0;
    int outerWidth = 256;
    int innerWidth = 128;
    int sWidth = 0;
    int criticWidth = 128;
    int criticRank = 0;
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
    int pose = 0;
    double traitWeight = 0;
    double absoluteShare = 0;
    double greyWeight = 0;
    double blendWeight = 0;
    double momentShare = 0;
    double lengthShare = 0;
    int criticMemory = 0;
    int variantImages = 0;
    int leastImages = 0;
    bool asPublished = false;
    int nibPenalty = 0;
    int predictionLoss = 0;
    double weightPenalty = 0;
    bool criticReadsLabel = false;
    int warmupSteps = 0;
    double decayShare = 0.5;
    double reconstructorMomentum = 0.5;

    [[nodiscard]] Noise tNoise() const;
    [[nodiscard]] bool has(Needs needs) const;
    [[nodiscard]] bool hasCriticMemory() const { return criticMemory > 0 && criticRank > 0; }
    bool operator==(const Settings&) const = default;
};

// The choices of Settings::predictionLoss for a number. A run has one of them if, and only if, its target is a number.
inline constexpr int squaredLoss = 1;
inline constexpr int absoluteLoss = 2;

// The second choice of Settings::nibPenalty.
inline constexpr int meanDivergencePenalty = 1;

enum class Applies : bool { AtRestart, Live };

// One row of the table that drives the flags, the JSON, the checks, the help and the form. A setting is a number, a
// switch or a choice. As a double, a switch is 0 or 1, and a choice is its place in `choices`.
struct Setting {
    struct Choice {
        std::string name; // in flags and files
        Text label;
    };

    std::string key;
    std::variant<int Settings::*, double Settings::*, bool Settings::*> member;
    double minimum;
    double maximum;
    double increment; // of the form's arrows
    Applies applies;
    Text label;
    Text help;
    Needs needs = Needs::Nothing;
    std::string formula;
    std::vector<Choice> choices;

    [[nodiscard]] bool isInteger() const { return !std::holds_alternative<double Settings::*>(member); }
    [[nodiscard]] bool isSwitch() const { return std::holds_alternative<bool Settings::*>(member); }
    [[nodiscard]] double get(const Settings& settings) const;
    [[nodiscard]] std::string text(double value) const; // as parse() reads it
    // These throw UsageError for a value that the setting cannot take.
    [[nodiscard]] double parse(const std::string& text) const;
    void check(double value) const;
    void set(Settings& settings, double value) const;
};

const std::vector<Setting>& settingsTable();

// Throws UsageError for an unknown name.
const Setting& findSetting(const std::string& key);

} // namespace disenib
