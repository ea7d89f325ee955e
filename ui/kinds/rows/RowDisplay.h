#pragma once

#include "ui/kinds/InputDisplay.h"

// How the window shows inputs that are the rows of a table.

namespace disenib {

const InputDisplay& rowDisplay();

} // namespace disenib
