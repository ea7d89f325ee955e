#pragma once

#include "ui/kinds/InputDisplay.h"

// How the window shows inputs that are images.

namespace disenib {

const InputDisplay& imageDisplay();

} // namespace disenib
