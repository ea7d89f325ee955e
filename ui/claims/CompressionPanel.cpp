#include "model/storage/Messages.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/claims/MeasuredClaim.h"
#include "ui/controls/Theme.h"
#include "ui/words/Formats.h"

// The claim that t keeps the class and nothing else.

namespace disenib {
namespace {

Chart::Line informationOverSteps(const Run& run, double Metrics::*figure, const QPen& pen) {
    Chart::Line line{.name = shown(findMetric(figure).label), .pen = pen};
    for (const Metrics& point : run.history) {
        line.points << QPointF(point.step, inUnits(std::max(point.*figure, 0.0)));
    }
    return line;
}

void showCompression(const ClaimView& view, ChartPlot& plot, const Measurement::Subject& subject,
                     const Measurement::Result& result) {
    if (!result.information) {
        return;
    }
    Chart chart{.xTitle = QObject::tr("step"), .yTitle = unitName()};
    chart.lines << informationOverSteps(*subject.run, &Metrics::iTY, QPen(tColour, 2));
    chart.lines << informationOverSteps(*subject.run, &Metrics::iXT, QPen(compressionColour, 2, Qt::DotLine));
    chart.lines << informationOverSteps(*subject.run, &Metrics::hY, QPen(neutralColour, 1.2, Qt::DashLine));
    plot.setChart(chart);

    const Metrics& now = *result.information;
    if (std::isnan(now.iXT)) {
        view.say(Verdict::Fails, QObject::tr("Without noise, nothing limits what t holds."));
        return;
    }
    const double mostHeld = std::fmax(now.iXT, now.iXTUpper); // the authors' protocol has no upper bound
    const double shareOffEntropy = std::max(std::abs(mostHeld - now.hY), now.hY - now.iTY) / now.hY;
    view.say(verdictIfAtMost(shareOffEntropy, {.holds = 0.05, .inPart = 0.15}),
             QObject::tr("I(X;T) is %1 and I(T;Y) is %2, where H(Y) is %3.")
                 .arg(formatIXT(now), formatNumber(inUnits(now.iTY)), formatInformation(now.hY)));
}

QWidget* buildCompression(Card* card, const PanelContext& context) {
    const QString activity = shown(translatable("Claims", "Measuring what t holds…"));
    return addMeasuredClaim(card, context.state, context.state.measurements.compression, activity, showCompression);
}

} // namespace

Panel compressionPanel() {
    return {.name = "compression",
            .title = translatable("Claims", "Maximum compression"),
            .hint = translatable("Claims", "t keeps the class, and nothing else."),
            .explanation = translatable(
                "Claims", "It holds if I(X;T) and I(T;Y) are both within 5% of H(Y), and in "
                          "part within 15%. I(X;T) counts at its upper bound. Wrong labels put it out of reach, "
                          "since t cannot tell what the image does not. The curves are the live estimates of the run."),
            .formula = "I(X;T) = I(T;Y) = H(Y)",
            .needs = Needs::Classes,
            .build = buildCompression};
}

} // namespace disenib
