#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/exact/ExactPanels.h"
#include "widgets/plots/ChartPlot.h"

// The program's estimates, against the known information of a Gaussian channel.
namespace disenib {
namespace {

Chart estimatesChart(const ChannelTrials& trials) {
    const double most = inUnits(ChannelTrials::truths.back());
    const double ceiling = inUnits(std::log(trials.sampleCount()));
    const auto lineOf = [&](const QString& name, const QPen& pen, double ChannelEstimate::*estimate) {
        Chart::Line line{.name = name, .pen = pen};
        for (const ChannelEstimate& point : trials.estimates()) {
            line.points << QPointF(inUnits(point.truth), inUnits(point.*estimate));
        }
        return line;
    };
    return {
        withUnit(QObject::tr("the truth")),
        withUnit(QObject::tr("estimate")),
        {{.points = {{0, 0}, {most, most}}, .pen = QPen(neutralColour, 1, Qt::DashLine)},
         {.points = {{0, ceiling}, {most, ceiling}}, .pen = QPen(neutralColour, 1, Qt::DotLine), .labels = {"ln N"}},
         lineOf(QObject::tr("upper bound"), QPen(boundsColour, 2), &ChannelEstimate::upper),
         lineOf(QObject::tr("lower bound"), QPen(compressionColour, 2), &ChannelEstimate::lower),
         lineOf(QObject::tr("critic"), QPen(criticColour, 2), &ChannelEstimate::critic)},
        QRectF(0, 0, most, 1.1 * most)};
}

QString boundsAtADigit(const ChannelTrials& trials) {
    for (const ChannelEstimate& point : trials.estimates()) {
        if (point.truth == ChannelTrials::natsOfADigit) {
            return QObject::tr("A digit's %1 reads as %2 to %3.")
                .arg(formatNumber(inUnits(point.truth)), formatNumber(inUnits(point.lower)),
                     formatNumber(inUnits(point.upper)));
        }
    }
    return QObject::tr("Measuring…");
}

QWidget* buildEstimates(Card* card, const PanelContext& context) {
    static constexpr auto counts = ChannelTrials::sampleCounts;
    ChannelTrials& trials = context.state.channels;
    auto* slider = new ValueSlider(compressionColour);
    slider->setObjectName("sampleCount");
    slider->setAccessibleName(QObject::tr("Samples, N"));
    slider->setMaximum(counts.size() - 1);
    slider->setSingleStep(1);
    slider->setPageStep(1);
    QLabel* count = plainLabel();
    count->setMinimumWidth(count->fontMetrics().horizontalAdvance(formatCount(counts.back())));
    auto* plot = new ChartPlot;
    plot->setObjectName("estimatesPlot");
    plot->setAccessibleName(QObject::tr("Estimates of a Gaussian channel's information"));
    card->body()->addWidget(
        stackOf({{plainLabel(slider->accessibleName()), 0}, {slider, 1}, {count, 0}}, Qt::Horizontal));
    card->body()->addWidget(plot, 1);

    QObject::connect(slider, &QSlider::valueChanged, &trials,
                     [&](int index) { trials.setSampleCount(counts.at(index)); });
    onShow(plot, [&trials] { trials.setSampleCount(trials.sampleCount()); });
    redrawOn(&trials, &ChannelTrials::changed, plot, 0, [=, &trials] {
        const auto place = std::ranges::find(counts, trials.sampleCount()) - counts.begin();
        slider->display(0, slider->maximum(), static_cast<double>(place), 0);
        count->setText(formatCount(trials.sampleCount()));
        card->setHint(boundsAtADigit(trials));
        plot->setChart(estimatesChart(trials));
    });
    return plot;
}

} // namespace

Panel estimatesPanel() {
    return {.name = "estimates",
            .title = translatable("Exact", "Estimates against the truth"),
            .explanation = translatable(
                "Exact",
                "On real data, information has to be estimated. Here t is a multiple of a Gaussian x, plus noise, so "
                "the truth has a formula. The code that draws the Live page's curves estimates it from N samples.\n"
                "The lower bound can never exceed ln N. Where the two bounds agree, both are right. The critic "
                "learns from fresh samples for 300 steps. Its figure is no bound, so the Live page cuts it off at the "
                "lower one. Nothing works against the critic here, while in a run the encoders do.\n"
                "The live plots use 1,000 samples, and the final figures up to 10,000. Below 2,000, each point is "
                "the mean of several draws."),
            .formula = "t = a·x + noise, in 10 dimensions\nI(X;T) = 5 ln(1 + a²)",
            .build = buildEstimates};
}

} // namespace disenib
