#pragma once

#include "model/core/Samples.h"

// Finds the true answers of swaps among a set's own pictures.
namespace disenib {

// Sets the data's true swaps, if its class and attributes together name one picture, and the classes share those
// attributes' values.
void findTrueSwaps(Dataset& data);

} // namespace disenib
