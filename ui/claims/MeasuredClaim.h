#pragma once

#include "ui/claims/ClaimView.h"
#include "widgets/plots/ChartPlot.h"

// A claim that one measurement of one model settles.

namespace disenib {

// It gets each new result, with the chart and the finding emptied.
using ShowResult =
    std::function<void(const ClaimView&, ChartPlot&, const Measurement::Subject&, const Measurement::Result&)>;

// Fills `card` with a chart of `measurement`, and measures while the card is visible. Until the first result,
// `activity` says what is going on. `option` goes beside the button.
ChartPlot* addMeasuredClaim(Card* card, AppState& state, Measurement& measurement, const QString& activity,
                            const ShowResult& show, QWidget* option = nullptr);

} // namespace disenib
