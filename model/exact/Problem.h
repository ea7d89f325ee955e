#pragma once

#include "model/core/Text.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// What the user can choose in a world that is small enough to add up, and the figures that they get.
namespace disenib {

// The built-in world has each kind of picture in each style. Picture x is of kind x / worldStyles.
inline constexpr int worldKinds = 4;
inline constexpr int worldStyles = 6;

inline constexpr int mostStatesOfS = 64;

// A user's own world: how often each x has each label.
struct JointTable {
    static constexpr int mostRows = 2000;
    static constexpr int mostColumns = 100;

    std::vector<std::string> rowNames;
    std::vector<std::string> columnNames;
    std::vector<double> counts; // row after row. No row is all 0.

    bool operator==(const JointTable&) const = default;
};

struct WorldChoices {
    JointTable table;      // empty for the built-in world
    double overlap = 0;    // in the built-in world: how often the last style has the next kind's label
    double labelNoise = 0; // the share of the labels that are drawn again, from all of them
    std::map<int, std::vector<int>> editedLabels; // these pictures have just those labels, equally often

    bool operator==(const WorldChoices&) const = default;
};

// DisenIB minimises -prediction I(T;Y) - reconstruction I(X;S,Y) + independence I(S;T).
// The bottleneck minimises -I(T;Y) + beta I(X;T).
struct ExactObjective {
    bool isBottleneck = false;
    double beta = 0.1;
    double prediction = 1;
    double reconstruction = 1;
    double independence = 1;
    int statesOfS = worldStyles;

    bool operator==(const ExactObjective&) const = default;
};

struct ExactProblem {
    WorldChoices world;
    ExactObjective objective;

    // `key` is a flag of the command `exact`, other than joint. Throws UsageError.
    void set(const std::string& key, const std::string& value);

    bool operator==(const ExactProblem&) const = default;
};

// In nats. The bottleneck has no s, which counts as an s with one state.
struct ExactFigures {
    double hX = 0;
    double hY = 0;
    double iXY = 0;
    double iXT = 0;
    double iTY = 0;
    double iXSY = 0;
    double iST = 0;
    double iSY = 0;

    // Under the keys that commands print.
    [[nodiscard]] std::map<std::string, double> byKey() const;
};

// How the starts of a search ended.
struct StartTally {
    int count = 0;
    int bestCount = 0; // of those that reached the least loss
    // The range of their I(X;T). It is wide where the objective does not decide that figure.
    double leastIXT = 0;
    double mostIXT = 0;
};

struct CurvePoint {
    double beta;
    double iXT;
    double iTY;
};

} // namespace disenib
