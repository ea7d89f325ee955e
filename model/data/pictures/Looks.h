#pragma once

#include "model/core/Samples.h"
#include "model/system/Progress.h"

#include <QStringList>

// Decides what a set of images shows. docs/data.md has the rules.
namespace disenib {

Look::Kind kindOfImages(const Samples& images);

// The tone of the paper, if these picture files show glyphs once each is laid on it.
std::optional<int> paperOfCroppedGlyphs(const QStringList& paths, int backdrop, const Progress& progress);

// Fills in the data's look and notes it in the report. Glyphs that are large or thin are redrawn. Where `run` is given,
// they are redrawn if they were for that run.
void settleLook(Dataset& data, const DataOptions& options, const DataInfo* run, const Progress& progress);

// Redraws both splits, at the size that the options or else MNIST give.
void redrawGlyphs(Dataset& data, const DataOptions& options, const Progress& progress);

} // namespace disenib
