#pragma once

#include "model/core/Fields.h"
#include "model/graph/Graph.h"

// Layers for the rows of a table.
namespace disenib {

// From R's logits to the features of a row. Each category's become probabilities, and each number stays as it is.
Graph::Value rowFromLogits(Graph::Value logits, const std::vector<Field>& fields);

} // namespace disenib
