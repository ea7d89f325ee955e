#pragma once

#include "model/core/Fields.h"
#include "model/core/Look.h"
#include "model/core/Needs.h"
#include "model/core/Text.h"

#include <functional>
#include <optional>

namespace disenib {

// Stated in docs/data.md.
inline constexpr int maxRows = 2'000'000;
inline constexpr int maxImageSide = 128;
inline constexpr int maxClasses = 100;
inline constexpr int maxFeatures = 20'000;
inline constexpr int maxAttributes = 100;
inline constexpr int maxAttributeClasses = 1000;

// A named value of each sample that training does not use, such as a true factor of generated images.
struct Column {
    std::string name;
    Array values; // F32 [N], as its Field says

    bool operator==(const Column&) const = default;
};

// One split of the data. Readers make it, and training and measuring read it.
struct Samples {
    Array inputs;  // images, U8 [N, height, width, channels], or vectors, F32 [N, fields]
    Array targets; // I32 [N]: class indices. For a number, the nearest of DataInfo::quantiles.
    std::vector<Column> attributes;
    Array sourceRows; // I32 [N]: each sample's place in its source. A run file does not keep them.
    Array numbers;    // F32 [N]: the target, if it is a number
    Array groups;     // I32 [N], equal for the rows of one group. Empty where the data names none, and in a run file.

    [[nodiscard]] const Array& y() const { return numbers.bytes().empty() ? targets : numbers; }

    [[nodiscard]] int count() const { return static_cast<int>(targets.shape().front()); }
    [[nodiscard]] int label(int index) const { return targets.values<int>()[index]; }
    [[nodiscard]] Shape inputShape() const { return {inputs.shape().begin() + 1, inputs.shape().end()}; }
    [[nodiscard]] int inputSize() const { return static_cast<int>(valueCount(inputShape())); }
    [[nodiscard]] std::vector<int> classCounts(int classCount) const;
    [[nodiscard]] Samples subset(std::span<const int> indices) const;

    // Whatever their places in the source.
    bool operator==(const Samples& other) const {
        return inputs == other.inputs && y() == other.y() && attributes == other.attributes;
    }
};

// Between columns and the rows of one F32 [N, columns].
std::vector<Column> columnsOf(const std::vector<Field>& fields, std::span<const float> rows);
Array rowsOf(const std::vector<Column>& columns);

enum class InputKind : std::uint8_t { Detected, Images, Vectors };
enum class TargetKind : std::uint8_t { Detected, Classes, Number };
enum class Role : std::uint8_t { Input, Target, Attribute, Ignored, Group, Identifier, Split };

inline constexpr const char* noGroup = "none"; // as DataOptions::group

// The user's answers to what a file can leave open.
struct DataOptions {
    std::string labelColumn; // a name, a number from 1, "first" or "last"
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

    std::vector<std::string> categories; // columns whose type the user has chosen
    std::vector<std::string> numbers;

    void setType(const std::string& column, bool isNumber);
    // Gives a column this role, and no other.
    void assign(const std::string& column, Role role);

    void check() const; // throws UsageError
    bool operator==(const DataOptions&) const = default;
};

// What becomes of rows in which every input is missing. Where a run does not say, its fingerprint decides.
enum class EmptyRows : std::uint8_t { LeftOut, Kept, NotSaid };

// What a run remembers of its data. It is read again by this schema, and not by guessing.
struct DataInfo {
    std::string location;    // a built-in name or an absolute path
    std::string fingerprint; // SHA-256 of both splits
    std::vector<std::string> classNames;
    int trainCount = 0;
    int testCount = 0;
    DataOptions options;
    std::vector<Field> attributes;
    bool holdsDigits = false;    // MNIST's kind
    std::vector<Field> features; // of vectors
    Field target;                // its name, and a number's scale

    // A number is cut into a few ranges with about as many samples each, and these are their medians. Where the program
    // needs classes, as for the columns of the swap grid, it takes these ranges. `classNames` has the medians as text.
    std::vector<float> quantiles;

    std::string group;                    // the column whose rows stay on one side of every split, if any
    std::vector<std::string> identifiers; // the columns that go beside exported codes
    double white = 0;                     // of picture files, as a share of their range. 0 where it is not known.
    std::optional<int> backdrop;          // the grey that filled the transparent parts of picture files
    Look look;
    bool brightensDimArrays = true; // an array of pixels is scaled from the smallest range that it fits
    EmptyRows emptyRows = EmptyRows::LeftOut;

    [[nodiscard]] bool hasImages() const { return features.empty(); }
    [[nodiscard]] bool hasClasses() const { return quantiles.empty(); }
    [[nodiscard]] bool has(Needs needs) const;
    [[nodiscard]] int targetSize() const { return hasClasses() ? classCount() : 1; } // D's outputs

    [[nodiscard]] int classCount() const { return static_cast<int>(classNames.size()); }
    bool operator==(const DataInfo&) const = default;
};

// A column as the preview shows it.
struct ColumnReport {
    std::string name;
    Role role;
    std::vector<std::string> firstCells;
    std::string type; // number, category, date or text
};

// How the files were understood.
struct DataReport {
    std::string format;
    std::vector<Text> notes;
    std::vector<std::string> skipped; // paths
    std::vector<ColumnReport> columns;
    bool transposed = false;
    Shape storedShape; // before scaling
    Array firstImage;  // in the files' order

    void note(const Text& text); // each only once
};

// Says which row of the user's data each sample is.
struct Identifier {
    std::string name;
    std::vector<std::string> cells;
};

struct Dataset {
    DataInfo info;
    Samples train;
    Samples test;
    DataReport report;
    std::vector<Identifier> identifiers; // of `train`, where the data was read for encoding

    // Where it is known: the picture of the class `label` in the style of this test sample, as one row of inputs.
    std::function<Array(int testIndex, int label)> trueSwap;
    std::vector<int> writers; // of the test samples, where they are known

    [[nodiscard]] std::vector<int> classCounts() const; // of both splits
};

using DatasetPtr = std::shared_ptr<const Dataset>;

struct Split {
    std::vector<int> kept;
    std::vector<int> drawn;
};

// Draws `fraction` of each class, with a fixed seed so that all runs on the same data share one test
// split. Both lists are in the data's order.
Split stratifiedSplit(const Samples& images, double fraction);

// The same, with whole groups where the samples have any. A group counts under the class of its first row.
Split groupedSplit(const Samples& samples, double fraction);

// Up to `count` indices, evenly spaced.
std::vector<int> spreadIndices(int total, int count);

// All of `images` if they number at most `limit`, or else a stratified draw of about that many.
Samples stratifiedSample(const Samples& images, int limit);

// All indices, shuffled, with the classes taking turns, so that any few in a row differ.
std::vector<int> browsingOrder(const Samples& images);

// H(Y) in nats, and the accuracy of always naming the commonest class. NaN for a number.
double labelEntropy(const Samples& images);
double chanceAccuracy(const Samples& images);

// For each sample a class other than its own, or another sample's number, as y() has them. They never change.
Array otherTargets(const Samples& images, int classCount);

} // namespace disenib
