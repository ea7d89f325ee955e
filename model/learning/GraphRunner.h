#pragma once

#include "model/core/Graph.h"
#include "model/learning/Tensors.h"

namespace disenib {

using Parameters = std::map<std::string, Tensor>;

// Runs a graph in LibTorch. `arguments` are batches of its inputs, in their order.
Tensor runGraph(const Graph& graph, const Parameters& parameters, const std::vector<Tensor>& arguments);

} // namespace disenib
