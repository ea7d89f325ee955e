#pragma once

#include "model/analysis/Representation.h"

// Changing a style by dragging the ink of its picture.
namespace disenib {

// Places in the picture, as shares of its width and height.
struct Pull {
    std::array<float, 2> from;
    std::array<float, 2> to;
};

// The s at which the ink near `pull.from` has moved towards `pull.to`, as far as real styles allow. It stops before
// the model would read another class. It takes a few passes through R, so call it off the GUI thread.
Vector pulledStyle(const Representation& representation, const Latent& start, const Pull& pull);

} // namespace disenib
