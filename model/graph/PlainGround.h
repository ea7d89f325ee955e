#pragma once

#include "model/core/Look.h"
#include "model/graph/Graph.h"

// Layers for characters on a plain ground. `image` is [height, width, channels], and pixels are flat.
namespace disenib {

// Where a picture differs from its ground, from 0 to 1, at half of its size. It has no colour.
Graph::Value outlineOf(Graph::Value pixels, const Shape& image, const Look& look);

// How many values the pixels have that any picture uses. R paints only those, which halves its work.
std::int64_t usedValueCount(const Shape& image, const Look& look);
// The whole picture, from those values.
Graph::Value onGround(Graph::Value used, const Shape& image, const Look& look);

} // namespace disenib
