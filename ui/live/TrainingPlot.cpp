#include "ui/live/TrainingPlot.h"

#include "model/runs/Messages.h"
#include "ui/shared/Theme.h"

namespace disenib {
namespace {

QVector<double> column(const std::vector<Metrics>& history, double Metrics::*metric, double scale) {
    QVector<double> values;
    for (const Metrics& point : history) {
        values << scale * std::max(point.*metric, 0.0); // a bound below 0 has found nothing
    }
    return values;
}

LivePlot::Mark markOf(const Change& change) {
    const Setting& setting = findSetting(change.key);
    const QString value = QLocale().toString(change.value);
    const QString detail = TrainingPlot::tr("%1 set to %2").arg(shown(setting.label), value);
    const QMap<std::string, QString> labels{{"independence_weight", change.value == 0
                                                                        ? TrainingPlot::tr("indep. off")
                                                                        : TrainingPlot::tr("indep. %1").arg(value)},
                                            {"beta", "β " + value},
                                            {"prediction_weight", TrainingPlot::tr("pred. %1").arg(value)},
                                            {"reconstruction_weight", TrainingPlot::tr("recon. %1").arg(value)},
                                            {"learning_rate", TrainingPlot::tr("rate %1").arg(value)},
                                            {"steps", TrainingPlot::tr("more")}};
    return {static_cast<double>(change.step), labels.value(change.key, value), detail};
}

} // namespace

TrainingPlot::TrainingPlot(Kind kind, const QString& title)
    : LivePlot(tr("step"), kind == Kind::Error ? tr("MSE") : unitName(),
               (kind == Kind::Information ? Qt::AlignBottom : Qt::AlignTop) | Qt::AlignRight,
               kind == Kind::Error ? 4 : 2),
      m_kind(kind) {
    setAccessibleName(title);
    if (kind == Kind::Information) {
        addCurve(tr("I(T;Y)"), QPen(tColour, 2), &Metrics::iTY);
        addCurve(tr("I(X;T)"), QPen(compressionColour, 2, Qt::DotLine), &Metrics::iXT);
        addCurve(tr("H(Y)"), QPen(neutralColour, 1.2, Qt::DashLine), &Metrics::hY);
    } else if (kind == Kind::Leak) {
        addCurve(tr("quick audit"), QPen(sColour, 2), &Metrics::iSTAudit);
        addCurve(tr("critic"), QPen(criticColour, 1.5, Qt::DotLine), &Metrics::iSTCritic);
        addSeries(tr("full audit"), QPen(sColour, 2));
        series(2)->setLineStyle(QCPGraph::lsNone);
    } else {
        addCurve(tr("R(s, y) against x"), QPen(neutralColour, 2), &Metrics::reconstructionMse);
    }
}

void TrainingPlot::addCurve(const QString& name, const QPen& pen, double Metrics::*metric) {
    addSeries(name, pen);
    m_metrics << metric;
}

void TrainingPlot::showRun(const Run& run) {
    const double end =
        std::max<double>(run.plan.lastStep(), run.originalHistory.empty() ? 0 : run.originalHistory.back().step);
    const double entropy =
        inUnits(run.data.hasClasses() ? labelEntropy(run.gallery) : 1); // a number has none, so it only sets the scale
    const double scale = m_kind == Kind::Error ? 1 : inUnits(1);
    for (int index = 0; index < m_metrics.size(); ++index) {
        if (const auto metric = m_metrics[index]; metric == &Metrics::hY && run.data.hasClasses()) {
            setSeries(index, {0, end}, {entropy, entropy});
        } else if (!run.plan.initial().has(findMetric(metric).needs)) {
            setSeries(index, {}, {});
            setGhost(index, {}, {});
        } else {
            setSeries(index, column(run.history, &Metrics::step, 1), column(run.history, metric, scale));
            setGhost(index, column(run.originalHistory, &Metrics::step, 1), column(run.originalHistory, metric, scale));
        }
    }
    if (m_kind == Kind::Information) {
        run.data.hasClasses() ? series(2)->addToLegend() : series(2)->removeFromLegend();
        applyPalette();
    }
    if (m_kind == Kind::Leak) {
        setSeries(2, {static_cast<double>(run.step())},
                  {run.metrics ? inUnits(std::max(run.metrics->iSTAudit, 0.0)) : qQNaN()});
    }
    QList<Mark> changes;
    if (!run.originalHistory.empty()) {
        changes << Mark{static_cast<double>(run.forkStep), tr("fork"),
                        tr("Forked here; the faint curves are the original")};
    }
    std::ranges::transform(run.plan.changes(), std::back_inserter(changes), markOf);
    setExtent(end, std::array{1.15 * entropy, 0.4 * entropy, 0.05}.at(static_cast<std::size_t>(m_kind)));
    setMarks(changes);
}

} // namespace disenib
