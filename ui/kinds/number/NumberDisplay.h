#pragma once

#include "ui/kinds/TargetDisplay.h"

// How the window shows a target that is a number.

namespace disenib {

const TargetDisplay& numberDisplay();

} // namespace disenib
