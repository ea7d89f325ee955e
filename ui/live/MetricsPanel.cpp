#include "model/core/Reliability.h"
#include "model/storage/Messages.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/live/LivePanels.h"
#include "ui/words/Formats.h"

// The panel with the table of the model's figures.

namespace disenib {
namespace {

struct MetricRow {
    const Metric* metric;
    QWidget* name;
    QLabel* value;
};

bool appliesToRun(const Metric& metric, const Run& run) {
    constexpr std::array ofKnownSwaps{&Metrics::swapError, &Metrics::rightPose, &Metrics::writerMatch};
    if (std::ranges::count(ofKnownSwaps, metric.member) > 0) { // few data sets can give these
        return run.metrics && !std::isnan(*run.metrics.*metric.member);
    }
    if (metric.key.starts_with("noiseless") && run.plan.initial().sSigma <= 0) {
        return false; // it would only repeat the audit
    }
    if (metric.member == &Metrics::auc && run.data.classCount() != 2) {
        return false;
    }
    return run.data.has(metric.needs);
}

QString whyNotMeasured(const Metric& metric, const Settings& settings) {
    const bool isOfEarlierRelease = metric.member == &Metrics::styleInT && settings.has(metric.needs);
    if (metric.member == &Metrics::iSTCritic || isOfEarlierRelease) {
        return QObject::tr("not measured");
    }
    if (settings.has(metric.needs)) {
        return QObject::tr("when finished");
    }
    return metric.needs == Needs::NoisyT ? QObject::tr("no noise") : QObject::tr("no s");
}

QString describeMetric(const Metric& metric, const ViewedMetrics& viewed) {
    const Metrics& metrics = viewed.metrics;
    const double value = metrics.*metric.member;
    if (whyUnknown(metrics, metric.member)) {
        return QObject::tr("unknown");
    }
    if (std::isnan(value)) {
        return whyNotMeasured(metric, viewed.settings);
    }
    if (whyAtLeast(metrics, metric.member)) {
        return QObject::tr("at least %1").arg(formatValue(std::max(value, 0.0), metric.unit));
    }
    if (metric.unit == Unit::Nats && value <= 0 && metric.member != &Metrics::iXT) {
        return QObject::tr("nothing found");
    }
    if (metric.member == &Metrics::swapAccuracy && isNearChance(metrics.swapJudgeAccuracy, metrics)) {
        return QObject::tr("means nothing here");
    }
    if (metric.member == &Metrics::iXT) {
        return formatIXT(metrics);
    }
    if (metric.member == &Metrics::blur) {
        return formatNumber(value);
    }
    return formatValue(value, metric.unit);
}

// %1 is the number of samples.
QString hintOfQuality(ViewedMetrics::Quality quality) {
    switch (quality) {
    case ViewedMetrics::Quality::Live:
        return QObject::tr("Quick estimate, %1 held-out samples.");
    case ViewedMetrics::Quality::Refining:
        return QObject::tr("Refining the audit, %1 held-out samples.");
    case ViewedMetrics::Quality::Full:
        return QObject::tr("Full figures, %1 held-out samples.");
    }
    return {};
}

void showMetricRows(Card* card, const QList<MetricRow>& rows, const Session& session) {
    const std::optional<ViewedMetrics> viewed = viewedMetrics(session);
    for (const MetricRow& row : rows) {
        const bool applies = session.run() && appliesToRun(*row.metric, *session.run());
        row.name->setVisible(applies);
        row.value->setVisible(applies);
        if (viewed) {
            const Text weakness = whyAtLeast(viewed->metrics, row.metric->member).value_or(Text());
            const Text reason = whyUnknown(viewed->metrics, row.metric->member).value_or(weakness);
            row.value->setText(describeMetric(*row.metric, *viewed));
            row.value->setToolTip(plainTip(shown(reason)));
        } else {
            row.value->setText("–");
            row.value->setToolTip({});
        }
    }
    if (viewed) {
        card->setHint(hintOfQuality(viewed->quality).arg(formatCount(viewed->metrics.testCount)));
    }
}

QWidget* buildMetrics(Card* card, const PanelContext& context) {
    const Session& session = context.state.session;
    auto* table = new QGridLayout;
    table->setVerticalSpacing(2);
    card->body()->addLayout(table);
    card->body()->addStretch();
    QList<MetricRow> rows;
    for (const Metric& metric : metricTable()) {
        if (!metric.explanation.isEmpty()) {
            QLabel* value = addTableRow(table, shown(metric.label), shown(metric.explanation));
            QWidget* name = table->itemAtPosition(static_cast<int>(rows.size()), 0)->widget();
            rows.append({&metric, name, value});
        }
    }
    QObject::connect(&session, &Session::viewChanged, card, [=, &session] { showMetricRows(card, rows, session); });
    return card;
}

} // namespace

Panel metricsPanel() {
    return {.name = "figures",
            .title = translatable("Live", "Figures"),
            .explanation =
                translatable("Live", "The model's figures on samples that it never trained on. While it trains they "
                                     "are quick estimates; a finished run is measured in full."),
            .formula = "0 ≤ I(T;Y) ≤ min(I(X;T), H(Y))",
            .build = buildMetrics};
}

} // namespace disenib
