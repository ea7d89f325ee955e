#pragma once

#include "model/data/Gif.h"
#include "model/data/Pictures.h"
#include "model/live/Selection.h"
#include "widgets/pictures/ImageGrid.h"

namespace disenib {

// The grids of pictures, for the window and for export. Each needs a representation, and runs on any thread but the
// GUI's.
ImageGrid swapGridImages(const Selection& selection);
ImageGrid swapImages(const Selection& selection);
// One image in every class, by each of the runs.
ImageGrid twinsImages(const Engine& engine, const std::vector<Run>& runs);
ImageGrid traversalImages(const Selection& selection);
ImageGrid morphImages(const Selection& selection);
ImageGrid randomStylesImages(const Selection& selection);
ImageGrid allClassesImages(const Selection& selection);
ImageGrid writtenImages(const Selection& selection);

QList<Frame> traversalFrames(const Selection& selection);
QList<Frame> morphFrames(const Selection& selection);
// The swap grid at each snapshot. Throws Error if the run keeps none.
QList<Frame> replayFrames(const Engine& engine, Selection selection, const Progress& progress);

inline constexpr int longestText = 40;

struct Spelling {
    std::vector<int> classes; // -1 for a space
    QString unknown;          // the characters that begin no class's name
};
Spelling spell(const QString& text, const QStringList& classNames);

} // namespace disenib
