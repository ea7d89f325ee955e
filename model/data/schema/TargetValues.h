#pragma once

#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/ParsedData.h"

// Whether the target is classes or a number, and which label each of its cells gets.
namespace disenib {

inline constexpr int noLabel = -1;

// A number is cut into a few ranges, which serve as its labels.
struct TargetValues {
    const RawColumn* column = nullptr;
    std::vector<std::string> names; // for each label

    std::vector<std::string> classCells; // of classes: each label's cell

    std::vector<float> rangeStarts; // of a number: each label's least value
    std::vector<float> medians;     // and its middle one
    double offset = 0;              // of these two, as in Field

    [[nodiscard]] bool isNumber() const { return !rangeStarts.empty(); }

    // For every row of every source. The numbers are less the offset, and there are none for classes.
    [[nodiscard]] std::vector<int> labelsOfRows() const;
    [[nodiscard]] std::vector<float> numbersOfRows() const;
};

// Adds a note on each guess. Throws Error for too many classes, or for words where a number was asked for.
TargetValues guessTargetValues(const ColumnUse& target, bool describesImages, const ParsedData& parsed,
                               const LoadRequest& request, std::vector<Text>& notes);

} // namespace disenib
