#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/graph/Architecture.h"

// The networks that more than one method is made of. `input` is an image's shape, or the length of a row of features.
namespace disenib {

inline constexpr double leakySlope = 0.2;

// Whether E_s reads an image's principal components. Convolutions, the outline and the authors' E_s need its pixels.
bool readsComponents(const Settings& settings);
// Whether R paints onto a picture of each class.
bool paintsPhotographs(const Settings& settings, const DataInfo& data);

// The stride of a first convolution, such that a second of stride 2 leaves maps of at most 8x8.
std::int64_t firstStride(const Shape& image);

// How a network's pixels are scaled, at an encoder's input or at R's output. Outside a graph they are from 0 to 1.
enum class PixelRange : std::uint8_t { ZeroToOne, MinusOneToOne };

// E_t and D. With VIB's noise, E_t gives the means and then the deviations.
Architecture networksOfT(const Settings& settings, const Shape& input, const DataInfo& data, PixelRange range);

// A bound for t that gives each class a corner, at `height` along its own axis.
Graph simplexGraph(int size, double height);

// E_s, under this name.
Graph encoderOfS(const std::string& name, const Settings& settings, const Shape& input, const Look& look,
                 PixelRange range);

// R, from u and y. It ends in a sigmoid, or for pixels from -1 to 1 in a linear layer. `labelWidth` above 0 gives the
// label a learned embedding of that width.
Graph reconstructorGraph(const Settings& settings, const Shape& input, const DataInfo& data, PixelRange range,
                         int labelWidth);

// W as f(s) · g(t), with `rank` terms, so that it scores all pairs of a batch. t is divided by `reachOfT`. `labelSize`
// above 0 makes it pair s with the target itself.
Network bilinearCritic(const Settings& settings, int rank, int labelSize, double reachOfT);

// For each matrix of `layers`, the vector that spectral normalisation keeps from one update to the next.
Shapes singularVectorShapes(const Graph& layers);

// A live audit of s, which learns beside the model.
Network probeNetwork(const std::string& name, const Settings& settings, const DataInfo& data);

// For inputs that are no images: from the logits of R's dense layers to the features.
inline ExtensionPoint<Graph::Value(Graph::Value logits, const DataInfo&)> lastLayersOfR;

} // namespace disenib
