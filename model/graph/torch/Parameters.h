#pragma once

#include "model/graph/Architecture.h"
#include "model/graph/torch/GraphRunner.h"

// Makes weights, and converts them to and from what a run stores.
namespace disenib {

// Whether a layer's first values are drawn. Biases and the pose's layer start at 0.
bool startsAtRandom(const std::string& name);

// He's initialisation, as leaves that take gradients.
Parameters freshParameters(const Shapes& shapes, const at::Generator& generator);

// Stored weights as F32 tensors. They share memory with `weights` where they can.
Parameters frozenParameters(const Arrays& weights);

// The weights that `shapes` names, as a snapshot has them: a byte for each, and a scale for each row.
Arrays snapshotWeights(const Parameters& parameters, const Shapes& shapes);

} // namespace disenib
