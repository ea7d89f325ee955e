#pragma once

#include "model/graph/Graph.h"

// The class map takes E_s's code u to s. It is invertible for each class, and moves every class's codes onto one cloud.
// It whitens u, and then applies affine couplings, each of which scales and shifts half of the dimensions by the rest.
namespace disenib {

inline constexpr const char* whiteningName = "map_whitening";
inline constexpr const char* colouringName = "map_colouring"; // its inverse

// For the whitened code z, a code's loss is |s|² / 2 - log det(ds/dz) + Σ w (s - z)². The last term holds the map near
// the identity, or it would scramble the styles. These are w, for a dimension that has a slider and for any other.
inline constexpr float namedAnchor = 4;
inline constexpr float otherAnchor = 0.02F;

struct Coupling {
    std::string name; // of its two layers, `name`.0 and `name`.2
    Shape given;      // dimensions
    Shape moved;
    std::int64_t width = 0; // hidden units of one class
    // For its network's output r, and q = reach r / √(1 + r²), it scales by (1 + q) / (1 - q).
    double reach = 0;

    // Whether it has hidden units, and names each of so many dimensions once.
    [[nodiscard]] bool fits(int size) const;
};

// Those of a new run.
std::vector<Coupling> usualCouplings(int size);

// From u and the classes' shares to s, and back.
Graph mapGraph(int size, int classCount, const std::vector<Coupling>& couplings);
Graph inverseMapGraph(int size, int classCount, const std::vector<Coupling>& couplings);

// Reads them back from a graph that mapGraph() made. The map's kernel takes all its constants from these.
std::vector<Coupling> couplingsOf(const Graph& map);

} // namespace disenib
