#include "ui/claims/ClaimPanels.h"
#include "ui/controls/Controls.h"
#include "ui/panels/ComparisonCharts.h"

// One figure of each compared run, over its training.

namespace disenib {
namespace {

constexpr std::array curveMetrics{&Metrics::iTY, &Metrics::iXT, &Metrics::accuracy, &Metrics::iSTAudit,
                                  &Metrics::reconstructionMse};

QWidget* buildCurves(Card* card, const PanelContext& context) {
    RunSet& runs = context.state.runs;
    auto* plot = new ChartPlot;
    auto* metric = new QComboBox;
    plot->setObjectName("curves");
    plot->setAccessibleName(QObject::tr("Runs over training"));
    metric->setAccessibleName(QObject::tr("The figure to plot"));
    for (const auto member : curveMetrics) {
        metric->addItem(shown(findMetric(member).label));
    }
    remember(context.state, "curve", metric, "currentIndex", &QComboBox::currentIndexChanged);
    card->addToHeader(metric);
    card->body()->addWidget(plot, 1);
    const auto redraw = [plot, metric, &runs] {
        const Metric& chosen = findMetric(curveMetrics.at(metric->currentIndex()));
        plot->setChart(trainingCurves(Comparison(runs.summaries()), chosen));
    };
    constexpr int millisecondsBetweenRedraws = 300;
    redrawOn(&runs, &RunSet::changed, plot, millisecondsBetweenRedraws, redraw);
    QObject::connect(metric, &QComboBox::currentIndexChanged, plot, redraw);
    return plot;
}

} // namespace

Panel curvesPanel() {
    return {.name = "curves",
            .title = translatable("Claims", "Curves"),
            .hint = translatable("Claims", "Live estimates. A band spans the seeds."),
            .explanation =
                translatable("Claims", "One live figure of each compared run, step by step. Runs that differ in their "
                                       "seed alone share a line, their mean."),
            .build = buildCurves};
}

} // namespace disenib
