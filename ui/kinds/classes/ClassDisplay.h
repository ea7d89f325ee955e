#pragma once

#include "ui/kinds/TargetDisplay.h"

// How the window shows a target that is a class.

namespace disenib {

const TargetDisplay& classDisplay();

} // namespace disenib
