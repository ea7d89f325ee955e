#pragma once

#include "model/data/pictures/Gif.h"
#include "model/live/Selection.h"
#include "widgets/pictures/ImageGrid.h"

// Pictures along paths through the codes, as grids and as animations. Each needs a representation, and runs on any
// thread but the GUI's.

namespace disenib {

// The source, moved along t and along each slider of s.
ImageGrid traversalImages(const Selection& selection);
QList<Frame> traversalFrames(const Selection& selection);

// From the source to the partner, in s, in t and in both.
ImageGrid morphImages(const Selection& selection);
QList<Frame> morphFrames(const Selection& selection);

} // namespace disenib
