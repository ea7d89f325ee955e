#pragma once

#include "model/data/readers/ReadContext.h"

namespace disenib {

// The 5,000 MNIST training images that are compiled into the program. See resources/data/README.md.
void readBuiltInDigits(ReadContext& reading);

} // namespace disenib
