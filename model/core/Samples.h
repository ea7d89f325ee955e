#pragma once

#include "model/core/DataInfo.h"
#include "model/core/DataReport.h"

#include <functional>

// The samples of a data set.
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

    [[nodiscard]] bool hasNumbers() const { return !numbers.bytes().empty(); }
    [[nodiscard]] const Array& y() const { return hasNumbers() ? numbers : targets; }

    [[nodiscard]] int count() const { return static_cast<int>(targets.shape().front()); }
    [[nodiscard]] int label(int index) const { return targets.values<int>()[index]; }
    [[nodiscard]] Shape inputShape() const { return {inputs.shape().begin() + 1, inputs.shape().end()}; }
    [[nodiscard]] int inputSize() const { return static_cast<int>(valueCount(inputShape())); }
    [[nodiscard]] std::vector<int> classCounts(int classCount) const;
    [[nodiscard]] Samples subset(std::span<const int> indices) const;

    // It ignores their places in the source, and their groups.
    bool operator==(const Samples& other) const {
        return inputs == other.inputs && y() == other.y() && attributes == other.attributes;
    }
};

// Between columns and the rows of one F32 [N, columns].
std::vector<Column> columnsOf(const std::vector<Field>& fields, std::span<const float> rows);
Array rowsOf(const std::vector<Column>& columns);

// Says which row of the user's data each sample is.
struct Identifier {
    std::string name;
    std::vector<std::string> cells;
};

// Both splits, with all that was learned as they were read.
struct Dataset {
    DataInfo info;
    Samples train;
    Samples test;
    DataReport report;
    std::vector<Identifier> identifiers; // of `train`, where the data was read for encoding

    // Where it is known: the picture of the class `label` in the style of this test sample, as one row of inputs.
    // It is empty where the data lacks that picture.
    std::function<Array(int testIndex, int label)> trueSwap;
    bool hasPoses = false;    // the true swaps are among the samples: the class and the attributes name each picture
    std::vector<int> writers; // of the test samples, where they are known
    Array swapJudge; // F32 [N]: the weights of a recorded judge of swaps, in their names' order. MNIST has one.

    [[nodiscard]] std::vector<int> classCounts() const; // of both splits
};

using DatasetPtr = std::shared_ptr<const Dataset>;

// H(Y) in nats, and the accuracy of always naming the commonest class. NaN for a number.
double labelEntropy(const Samples& samples);
double chanceAccuracy(const Samples& samples);

// For each sample a class other than its own, or another sample's number, as y() has them. They never change.
Array otherTargets(const Samples& samples, int classCount);

// The mean squared error, for pixels from 0 to 1, of drawing each picture as its class's mean. It allows for that mean
// being estimated from these very pictures. NaN unless they are images in classes that vary.
double errorOfClassMeans(const Samples& samples);

} // namespace disenib
