#pragma once

#include "ui/panels/Panel.h"

// The panels of the Live page.

namespace disenib {

Panel flowPanel();
Panel swapGridPanel();
Panel swapTablePanel(); // takes the swap grid's place where the inputs are rows
Panel informationPanel();
Panel leakPanel();
Panel errorPanel();
Panel modelPanel();
Panel metricsPanel();

} // namespace disenib
