#include "model/measuring/Warnings.h"
#include "model/runs/Messages.h"
#include "ui/words/Formats.h"
#include "ui/panels/Panel.h"
#include "ui/panels/ViewedMetrics.h"

namespace disenib {
namespace {

// Where s has no noise, these would only repeat the audit.
bool isOfNoiselessS(const Metric& metric) {
    return metric.key.starts_with("noiseless");
}

QString cellOf(const Metric& metric, const ViewedMetrics& viewed) {
    const Metrics& metrics = viewed.metrics;
    const double value = metrics.*metric.member;
    if (whyUnknown(metrics, metric.member)) {
        return QObject::tr("unknown");
    }
    if (std::isnan(value) && metric.member == &Metrics::iSTCritic) {
        return QObject::tr("not measured");
    }
    if (std::isnan(value)) {
        return viewed.settings.has(metric.needs) ? QObject::tr("when finished")
               : metric.needs == Needs::NoisyT   ? QObject::tr("no noise")
                                                 : QObject::tr("no s");
    }
    if (metric.unit == Unit::Nats && value <= 0 && metric.member != &Metrics::iXT) {
        return QObject::tr("nothing found");
    }
    if (metric.member == &Metrics::swapAccuracy && isNearChance(metrics.swapJudgeAccuracy, metrics)) {
        return QObject::tr("means nothing here");
    }
    const QString text = metric.member == &Metrics::blur ? formatNumber(value) : formatValue(value, metric.unit);
    return metric.member == &Metrics::iXT && nearCeiling(value, metrics.iXTCeiling)
               ? QObject::tr("%1, near its limit").arg(text)
               : text;
}

QWidget* buildMetrics(Card* card, const PanelContext& context) {
    const Session& session = context.state.session;
    auto* table = new QGridLayout;
    table->setVerticalSpacing(2);
    card->body()->addLayout(table);
    card->body()->addStretch();
    QList<std::pair<const Metric*, QLabel*>> cells; // in the order of the table's rows
    for (const Metric& metric : metricTable()) {
        if (!metric.explanation.isEmpty()) {
            cells.append({&metric, addTableRow(table, shown(metric.label), shown(metric.explanation))});
        }
    }
    QObject::connect(&session, &Session::viewChanged, card, [=, &session] {
        const std::optional<ViewedMetrics> viewed = viewedMetrics(session);
        for (int row = 0; const auto& [metric, cell] : cells) {
            const bool applies = session.run() && session.run()->data.has(metric->needs) &&
                                 (!isOfNoiselessS(*metric) || session.run()->plan.initial().sSigma > 0) &&
                                 (metric->member != &Metrics::auc || session.run()->data.classCount() == 2);
            table->itemAtPosition(row++, 0)->widget()->setVisible(applies);
            cell->setVisible(applies);
            cell->setText(viewed ? cellOf(*metric, *viewed) : "–");
            const std::optional<Text> reason = viewed ? whyUnknown(viewed->metrics, metric->member) : std::nullopt;
            cell->setToolTip(plainTip(shown(reason.value_or(Text()))));
        }
        if (viewed) {
            card->setHint(std::array{QObject::tr("Quick estimate, %1 held-out samples."),
                                     QObject::tr("Refining the audit, %1 held-out samples."),
                                     QObject::tr("Full figures, %1 held-out samples.")}
                              .at(static_cast<std::size_t>(viewed->quality))
                              .arg(formatCount(viewed->metrics.testCount)));
        }
    });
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
