#pragma once

#include "model/core/Samples.h"
#include "model/system/Progress.h"

// Decides what a set of images shows. docs/data.md has the rules.
namespace disenib {

Look::Kind kindOfImages(const Samples& images);

// Fills in the data's look and notes it in the report. Glyphs that are large or thin are redrawn. Where `run` is given,
// they are redrawn if they were for that run.
void settleLook(Dataset& data, const DataOptions& options, const DataInfo* run, const Progress& progress);

// Redraws both splits, at the size that the options or else MNIST give.
void redrawGlyphs(Dataset& data, const DataOptions& options, const Progress& progress);

} // namespace disenib
