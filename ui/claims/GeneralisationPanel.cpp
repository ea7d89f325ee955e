#include "model/storage/Messages.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/claims/ClaimView.h"
#include "ui/claims/MeasuredClaim.h"
#include "ui/controls/Theme.h"
#include "ui/words/Formats.h"

// The claim that DisenIB learns more than a baseline from few images.

namespace disenib {
namespace {

struct MethodOnFewSamples {
    Chart::Line line;
    double meanAccuracy = 0;
};

// `accuracies` are by the number of training images.
MethodOnFewSamples methodOnFewSamples(const Method& method, const std::map<int, double>& accuracies,
                                      const Settings& ofOpenRun) {
    MethodOnFewSamples result;
    result.line.name = shown(method.hasS && ofOpenRun.has(Needs::S) ? creditOf(ofOpenRun) : method.label);
    result.line.pen = QPen(seriesColour(method.hasS ? 0 : 1), 2);
    result.line.shape = method.hasS ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssSquare;
    for (const auto& [count, accuracy] : accuracies) {
        result.line.points << QPointF(count, 100 * accuracy);
        result.meanAccuracy += accuracy / static_cast<double>(accuracies.size());
    }
    return result;
}

void showGeneralisation(const ClaimView& view, ChartPlot& plot, const Measurement::Subject& subject,
                        const Measurement::Result& result) {
    if (!result.generalisation) {
        return;
    }
    const Generalisation& own = *result.generalisation;
    Chart chart{
        .xTitle = QObject::tr("training images"), .yTitle = QObject::tr("test accuracy, %"), .logarithmicX = true};
    QList<MethodOnFewSamples> methods; // DisenIB first, by the order of the names
    for (const auto& [name, accuracies] : result.onFewSamples) {
        methods << methodOnFewSamples(findMethod(name), accuracies, subject.run->plan.initial());
        chart.lines << methods.last().line;
    }
    chart.lines << Chart::Line{.name = QObject::tr("the run"),
                               .points = {QPointF(own.trainCount, 100 * own.test.accuracy)},
                               .pen = QPen(compressionColour),
                               .shape = QCPScatterStyle::ssTriangle};
    plot.setChart(chart);

    const QString fits = QObject::tr("The run: %1 in training, %2 in test.")
                             .arg(formatPercent(own.train.accuracy), formatPercent(own.test.accuracy));
    const bool canCompare = methods.size() == 2 && methods[0].line.points.size() == methods[1].line.points.size();
    if (!canCompare) {
        view.finding->setText(fits);
        return;
    }
    const MethodOnFewSamples& disenIb = methods[0];
    const MethodOnFewSamples& baseline = methods[1];
    view.say(verdictIfAtLeast(disenIb.meanAccuracy - baseline.meanAccuracy, {.holds = 0.01, .inPart = 0}),
             QObject::tr("On few images, the mean is %2 for %1, and %4 for %3. %5")
                 .arg(disenIb.line.name, formatPercent(disenIb.meanAccuracy), baseline.line.name,
                      formatPercent(baseline.meanAccuracy), fits));
}

QWidget* buildGeneralisation(Card* card, const PanelContext& context) {
    const QString activity = shown(translatable("Claims", "Reading the training and the test images…"));
    return addMeasuredClaim(card, context.state, context.state.measurements.generalisation, activity,
                            showGeneralisation);
}

} // namespace

Panel generalisationPanel() {
    return {.name = "generalisation",
            .title = translatable("Claims", "Generalisation"),
            .hint = translatable("Claims", "It learns more from few images."),
            .explanation =
                translatable("Claims",
                             "DisenIB and a baseline train for %1 steps on 100, 300 and 1,000 images, with one seed. "
                             "It holds if DisenIB leads by a point on average, and in part if it leads by less.")
                    .arg(stepsOnFewSamples),
            .needs = Needs::ImageClasses,
            .build = buildGeneralisation};
}

} // namespace disenib
