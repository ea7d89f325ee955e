#pragma once

#include "model/data/Gif.h"
#include "model/live/Selection.h"
#include "widgets/Sheet.h"

namespace disenib {

// The grids of pictures, for the window and for export. Each needs a scene, and runs on any thread but the GUI's.
Sheet swapGridSheet(const Selection& selection);
Sheet swapSheet(const Selection& selection);                           // the source, the partner, and their two swaps
Sheet twinsSheet(const Engine& engine, const Run& on, const Run& off); // a swap grid of each
Sheet traversalSheet(const Selection& selection);
Sheet morphSheet(const Selection& selection);
Sheet randomStylesSheet(const Selection& selection);
Sheet allClassesSheet(const Selection& selection);
Sheet writtenSheet(const Selection& selection);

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
