#pragma once

#include "model/data/pictures/Gif.h"
#include "model/data/pictures/Pictures.h"
#include "model/live/Selection.h"
#include "ui/pictures/Spelling.h"
#include "widgets/pictures/ImageGrid.h"

// Grids that draw styles in classes, for the window and for export. Each needs a representation, and runs on any thread
// but the GUI's.

namespace disenib {

// The styles of a few images, each in every class.
ImageGrid swapGridImages(const Selection& selection);
// One image in every class, by each of the runs.
ImageGrid twinsImages(const Engine& engine, const std::vector<Run>& runs);
// The source and the partner, and the two with their codes swapped.
ImageGrid swapImages(const Selection& selection);
ImageGrid randomStylesImages(const Selection& selection);
// Every class in the source's hand.
ImageGrid allClassesImages(const Selection& selection);
// The typed text in the source's hand.
ImageGrid writtenImages(const Selection& selection);

// The swap grid at each snapshot. Throws Error if the run keeps none.
QList<Frame> replayFrames(const Engine& engine, Selection selection, const Progress& progress);

} // namespace disenib
