#pragma once

#include "ui/panels/Panel.h"
#include "widgets/plots/ChartPlot.h"

namespace disenib {

enum class Verdict : std::uint8_t { Holds, InPart, Fails };

// What each claim's card has under its picture: a verdict, what that rests on, and a button that measures afresh.
struct ClaimView {
    ClaimView(Card* card, QWidget* picture);

    void say(Verdict verdict, const QString& evidence) const;
    void addOption(QWidget* control) const; // beside the button

    QLabel* finding = plainLabel();
    QLabel* stamp = plainLabel();
    QToolButton* button;
    QHBoxLayout* footer;
};

QString verdictText(Verdict verdict, const QString& evidence);

// Holds from `holds` up, and holds in part from `inPart` up.
Verdict verdictOf(double value, double holds, double inPart);

// Fills `card` with a chart of `measurement`. `show` gets each new result, with the chart and the finding emptied.
// Until the first result, `activity` says what is going on.
using ShowResult =
    std::function<void(const ClaimView&, ChartPlot&, const Measurement::Subject&, const Measurement::Result&)>;
ChartPlot* addMeasuredClaim(Card* card, AppState& state, Measurement& measurement, const QString& activity,
                            const ShowResult& show, QWidget* option = nullptr);

} // namespace disenib
