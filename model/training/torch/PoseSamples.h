#pragma once

#include "model/networks/Networks.h"

// What a run with a pose adds to its training samples.
namespace disenib {

// `samples`, and after them as many turned and stretched copies of all as make up a large set. With a pose of strokes
// and few images, R would otherwise learn them by heart, and draw a new handwriting badly. Other runs get no copies.
Samples withMovedCopies(const Networks& networks, const Samples& samples);

// What each tied dimension of the pose should be, [N, tied dimensions], standardised within each class.
Tensor traitScores(const Networks& networks, const Samples& samples, const Look& look);

} // namespace disenib
