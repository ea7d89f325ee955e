#pragma once

#include "ui/panels/Panel.h"

// The panels of the Live page.

namespace disenib {

Panel flowPanel();
Panel swapGridPanel();
Panel informationPanel();
Panel leakPanel();
Panel errorPanel();
Panel modelPanel();
Panel metricsPanel();

// Each takes the swap grid's place, for data that has no pictures.
inline ExtensionPoint<Panel()> swapPanels;

} // namespace disenib
