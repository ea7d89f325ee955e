#pragma once

#include "model/graph/Graph.h"

// The pose of release 0.2. R draws an upright picture, and the first dimensions of s then move it.
namespace disenib::former {

enum class Motion : std::uint8_t { Shear, Widen, Enlarge, Turn, Across, Down, Thicken };

struct PoseDimension {
    Motion motion;
    float amount; // for one standard deviation of the dimension
};

using Pose = std::vector<PoseDimension>;

// Empty for "none". It has no more dimensions than s.
Pose poseNamed(const std::string& name, int sSize);

// The flat logits of an upright picture, moved as the code `u` says for the class `y`.
Graph::Value posedLogits(Graph::Value logits, const Shape& image, const Pose& pose, Graph::Value u, Graph::Value y);

} // namespace disenib::former
