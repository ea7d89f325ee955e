#pragma once

#include "model/graph/Graph.h"
#include "model/graph/torch/Tensors.h"

namespace disenib {

using Parameters = std::map<std::string, Tensor>;

// Runs a graph in LibTorch. `arguments` are batches of its inputs, in their order.
Tensor runGraph(const Graph& graph, const Parameters& parameters, const std::vector<Tensor>& arguments);

} // namespace disenib
