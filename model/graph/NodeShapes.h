#pragma once

#include "model/graph/Graph.h"

// Which nodes are valid, and the shapes of their results.
namespace disenib {

// Throws Error, with the message for a graph that is not valid, unless `fits`.
void requireFit(bool fits);

// For inputs of these shapes. A graph may come from a file, so it checks everything, and throws Error.
Shape shapeOfResult(const Node& node, const std::vector<Shape>& inputs);

} // namespace disenib
