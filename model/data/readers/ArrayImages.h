#pragma once

#include "model/data/readers/ReadContext.h"
#include "model/data/readers/StoredArray.h"

namespace disenib {

// The shape of an image that is stored as `count` values in a row: the size in `options`, or else a square.
std::optional<Shape> flatImageShape(std::int64_t count, const DataOptions& options);

struct LabelledArray {
    Part part;
    StoredArray images; // flat, grey, or with channels first or last
    std::vector<std::string> labels;
    QString labelsName;
};

// `column` is as for readLabels.
LabelledArray labelled(Part part, const StoredArray& images, const StoredArray& labels, const Progress& progress,
                       int column = -1);

// Adds a source for each. All share one scale, which follows from their values unless `white` gives it.
void addArrays(ReadContext& reading, std::vector<LabelledArray> arrays, std::optional<double> white = std::nullopt);

} // namespace disenib
