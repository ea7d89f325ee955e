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
Panel bottleneckMapPanel();
Panel bottleneckPlanePanel();
Panel pinnedPanel();

QWidget* makeTermSwitches(const PanelContext& context);
QLayout* makeKnobs(const PanelContext& context);

// AppState::startTrial(), after a question if that would discard work. Without `options`, the data stays as it is.
void startTrial(const PanelContext& context, const Settings& settings, const std::optional<DataOptions>& options = {});

// Each takes the swap grid's place, for data that has no pictures.
inline ExtensionPoint<Panel()> swapPanels;

} // namespace disenib
