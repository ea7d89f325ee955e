#pragma once

#include "ui/shared/Panel.h"
#include "widgets/ChartPlot.h"

namespace disenib {

// A chart of a slow measurement, with a finding, how it was measured, its progress, and a button that starts or
// cancels it. It measures by itself while it is in sight and training rests.
struct MeasurementView {
    // `show` is called with each new result, on an emptied chart and finding.
    MeasurementView(Card* card, AppState& state, Measurement& measurement,
                    const std::function<void(const MeasurementView&, const Measurement::Result&)>& show);

    ChartPlot* plot = new ChartPlot;
    QLabel* finding = plainLabel();
};

} // namespace disenib
