#pragma once

#include "model/data/formats/ParsedData.h"

namespace disenib {

// The target of every row of every source.
struct Labels {
    std::vector<int> indices;       // of a class, or of a number's quantile. -1 where there is no label.
    std::vector<std::string> names; // for each index
    std::vector<float> numbers;     // empty for classes
    std::vector<float> quantiles;
    double offset = 0; // of the numbers and the quantiles, as in Field
};

// Throws Error for too many classes, or for words where a number was asked for.
Labels labelsOf(ReadContext& reading, const RawColumn& column);

} // namespace disenib
