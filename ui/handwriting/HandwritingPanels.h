#pragma once

#include "ui/panels/Panel.h"

// The panels of the Handwriting page that have files of their own.

namespace disenib {

Panel readingPanel();

} // namespace disenib
