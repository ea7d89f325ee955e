#pragma once

#include "model/core/Methods.h"
#include "model/core/Needs.h"

#include <algorithm>
#include <map>
#include <span>
#include <variant>

// The settings of a run, and the description of each.
namespace disenib {

// The three ways to keep t and s apart. docs/method.md explains them.
enum class Way : std::uint8_t { NotAtAll, Critic, Bounds };

// A run's recipe. The files in resources/presets give the values, so there are no defaults here.
// settingsTable() describes each member.
struct Settings {
    std::string method = "disenib";
    double independenceWeight = 0;
    Way way = Way::Critic;
    double beta = 0;
    double predictionWeight = 0;
    double reconstructionWeight = 0;
    double learningRate = 0;

    int steps = 0;
    int batchSize = 0;
    int seed = 0;
    int threads = 0;
    int trainImages = 0;
    bool asPublished = false;

    int tSize = 0;
    double tSigma = 0;
    bool tSimplex = false;
    int tChannels = 0;
    int outerWidth = 0;
    int innerWidth = 0;
    int nibPenalty = 0;

    int sSize = 0;
    double sSigma = 0;
    int sChannels = 0;
    int sComponents = 0;
    int sWidth = 0;
    bool sOutline = false;
    int pose = 0;
    double absoluteShare = 0;
    int criticWidth = 0;
    double criticRate = 0;
    int criticMemory = 0;

    double shift = 0;
    int variantImages = 0;
    double adversarialEpsilon = 0;
    double outlierWeight = 0;
    double weightPenalty = 0;
    int predictionLoss = 0;

    // The noise on E_s's code in training. Even where s needs none, a little keeps R smooth between the styles.
    [[nodiscard]] double trainingNoise() const;
    [[nodiscard]] Noise tNoise() const;
    [[nodiscard]] bool has(Needs needs) const;
    bool operator==(const Settings&) const = default;
};

// The choices of Settings::predictionLoss for a number. A run has one of them if, and only if, its target is a number.
inline constexpr int squaredLoss = 1;
inline constexpr int absoluteLoss = 2;

// The second choice of Settings::nibPenalty.
inline constexpr int meanDivergencePenalty = 1;

// A Live setting can change during a run. The others need a restart, and stand under these headings in the form.
enum class Section : std::uint8_t { Live, Schedule, CodeT, CodeS, Generalising };
Text titleOf(Section section);

// One row of the table that drives the flags, the JSON, the checks, the help and the form. A setting is a number, a
// switch or a choice. As a double, a switch is 0 or 1, and a choice is its place in `choices`.
struct Setting {
    struct Choice {
        std::string name; // in flags and files
        Text label;
    };

    std::string key;
    std::variant<int Settings::*, double Settings::*, bool Settings::*, Way Settings::*> member;
    double minimum;
    double maximum;
    double increment; // of the form's arrows
    Section section;
    Text label;
    Text help; // what it is, and when to change it
    Needs needs = Needs::Nothing;
    std::string formula;
    std::vector<Choice> choices;
    double offset = 0; // the member is the value plus this

    [[nodiscard]] bool isInteger() const { return !std::holds_alternative<double Settings::*>(member); }
    [[nodiscard]] bool isSwitch() const { return choices.empty() && isInteger() && maximum == 1; }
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
