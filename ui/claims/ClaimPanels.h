#pragma once

#include "ui/panels/Panel.h"

// The panels of the Claims page. Each is in the file of its name.

namespace disenib {

Panel planePanel();
Panel compressionPanel();
Panel twinsPanel();
Panel curvesPanel();
Panel comparisonPanel();
Panel attacksPanel();
Panel attackedImagePanel();
Panel attackMapPanel();
Panel generalisationPanel();
Panel outliersPanel();
Panel rocPanel();

} // namespace disenib
