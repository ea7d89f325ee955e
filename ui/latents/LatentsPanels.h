#pragma once

#include "ui/panels/Panel.h"

// The panels of the Latents page.

namespace disenib {

Panel mapPanel(const std::string& code);
Panel mapOptionsPanel();
Panel attributesPanel();
Panel mistakesPanel();
Panel traversalPanel();
Panel morphPanel();
Panel swapPanel();
Panel randomStylesPanel();

} // namespace disenib
