#pragma once

#include "model/graph/Graph.h"

// The layers of releases 0.1 and 0.2. Stored weights depend on every node, so do not change them.
namespace disenib::former {

inline constexpr double leakySlope = 0.2;

// Dense layers of these `widths`. With `channels` above 0, two convolutions come first.
Graph encoderGraph(const std::string& name, const Shape& input, int channels, const Shape& widths);

// R's layers, from a code to the flat logits of `output`. With `channels` above 0, two convolutions come last.
Graph::Value reconstructorLogits(Graph::Value code, const Shape& output, int channels, Shape widths);

} // namespace disenib::former
