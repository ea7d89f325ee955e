#pragma once

#include "model/graph/Graph.h"
#include "model/kernels/Tensors.h"

// Runs a graph in LibTorch.
namespace disenib {

// `arguments` are batches of the graph's inputs, in their order.
Tensor runGraph(const Graph& graph, const Parameters& parameters, const std::vector<Tensor>& arguments);

} // namespace disenib
