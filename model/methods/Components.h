#pragma once

#include "model/methods/Recipe.h"
#include "model/networks/Networks.h"

// The weights that come from the data: the components that E_s may read in place of the pixels, and R's first pictures.
namespace disenib {

// Adds that layer, where the settings ask for it. Returns the shape of what E_s then reads.
Shape addComponents(Architecture& architecture, const Settings& settings, const Shape& input);

// Sets that layer of a new run, if it has one, from a sample of the training images that `batch` draws.
void fitComponents(const Networks& networks, const Batch& batch);

// Where a new run's R paints photographs, this starts it at each class's mean picture.
void startAtMeanPictures(const Networks& networks, const Samples& samples);

} // namespace disenib
