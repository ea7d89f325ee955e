#pragma once

#include "model/core/Dataset.h"

namespace disenib {

// The 5,000 MNIST training images that are compiled into the program. See resources/data/README.md.
ImageSet readBuiltInDigits();

} // namespace disenib
