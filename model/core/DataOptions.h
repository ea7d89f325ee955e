#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What the user says about how to read some data.
namespace disenib {

enum class InputKind : std::uint8_t { Detected, Images, Vectors };
enum class TargetKind : std::uint8_t { Detected, Classes, Number };
enum class Role : std::uint8_t { Input, Target, Attribute, Ignored, Group, Identifier, Split };

inline constexpr const char* noGroup = "none"; // as DataOptions::group

// The user's answers to what a file can leave open.
struct DataOptions {
    std::string labelColumn;  // a name, a number from 1, "first" or "last"
    std::string labelPattern; // a regular expression, whose named groups cut columns out of the pictures' file names
    std::optional<bool> transpose;
    std::optional<bool> invert; // with either answer, the networks read the pixels as they then are
    int width = 0;              // with the height: the size to train at, and that of flat rows with so many values
    int height = 0;
    int subset = 0; // how many samples to draw
    InputKind kind = InputKind::Detected;
    TargetKind targetKind = TargetKind::Detected;
    std::vector<std::string> attributes; // columns, named as the label is
    std::vector<std::string> ignored;
    std::vector<std::string> inputs;                 // those that would not be by themselves
    std::string group;                               // a column, noGroup, or empty to look for one
    std::optional<std::vector<std::string>> missing; // the cells that mean "missing", in place of the usual ones

    double colourAgreement = 0; // the share of the training digits of coloured-mnist that have their class's colour
    double labelNoise = 0;      // the share of the labels of both splits that are drawn again, from all classes

    std::vector<std::string> categories; // columns whose type the user has chosen
    std::vector<std::string> numbers;

    void setType(const std::string& column, bool isNumber);
    // Gives a column this role, and no other.
    void assign(const std::string& column, Role role);

    void check() const; // throws UsageError
    bool operator==(const DataOptions&) const = default;
};

} // namespace disenib
