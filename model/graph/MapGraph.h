#pragma once

#include "model/graph/Graph.h"

// The class map takes E_s's code u to s. It is invertible for each class, and moves every class's codes onto one cloud.
// It whitens u, and then applies affine couplings, each of which scales and shifts half of the dimensions by the rest.
namespace disenib {

inline constexpr int couplingWidth = 24; // hidden units of one class
// For its network's output r, and q = this r / √(1 + r²), a coupling scales by (1 + q) / (1 - q).
inline constexpr double couplingReach = 0.5;
inline constexpr const char* whiteningName = "map_whitening";
inline constexpr const char* colouringName = "map_colouring"; // its inverse

struct Coupling {
    std::string name; // of its two layers, `name`.0 and `name`.2
    Shape given;      // dimensions
    Shape moved;
};

// From (u, the classes' shares) to s, or the inverse.
Graph mapGraph(int size, int classCount, bool isInverse);
// Those of a graph that mapGraph() made from u to s.
std::vector<Coupling> couplingsOf(const Graph& map);

} // namespace disenib
