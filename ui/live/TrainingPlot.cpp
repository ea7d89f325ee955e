#include "ui/live/TrainingPlot.h"

#include "model/runs/Messages.h"
#include "ui/shared/Theme.h"
#include "widgets/Card.h"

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
    const QMap<std::string, QString> labels{
        {"independence_weight",
         change.value == 0 ? TrainingPlot::tr("indep. off") : TrainingPlot::tr("indep. %1").arg(value)},
        {"class_map", change.value == 0 ? TrainingPlot::tr("map off") : TrainingPlot::tr("map on")},
        {"beta", "β " + value},
        {"prediction_weight", TrainingPlot::tr("pred. %1").arg(value)},
        {"reconstruction_weight", TrainingPlot::tr("recon. %1").arg(value)},
        {"learning_rate", TrainingPlot::tr("rate %1").arg(value)},
        {"steps", TrainingPlot::tr("more")}};
    return {static_cast<double>(change.step), labels.value(change.key, value), detail};
}

} // namespace

TrainingPlot::TrainingPlot(Kind kind, const QString& title)
    : LivePlot(tr("step"), kind == Kind::Error ? tr("MSE") : unitName(), kind == Kind::Error ? 4 : 2), m_kind(kind) {
    setAccessibleName(title);
    if (kind == Kind::Information) {
        addCurve(tr("I(T;Y)"), QPen(tColour, 2.4), &Metrics::iTY);
        addCurve(tr("I(X;T)"), QPen(compressionColour, 2, Qt::DotLine), &Metrics::iXT);
        addCurve(tr("H(Y)"), QPen(neutralColour, 1.2, Qt::DashLine), &Metrics::hY);
    } else if (kind == Kind::Leak) {
        addCurve(tr("s"), QPen(sColour, 2.4), &Metrics::noiselessLeak);
        addCurve(tr("exported"), QPen(sColour.darker(140), 2, Qt::DashLine), &Metrics::iSTAudit);
        addCurve(tr("H(Y)"), QPen(neutralColour, 1.2, Qt::DashLine), &Metrics::hY);
        addCurve(tr("critic"), QPen(criticColour, 1.2, Qt::DotLine), &Metrics::iSTCritic);
        addSeries(tr("twin"), QPen(withAlpha(sColour, 0.45F), 1.4));
    } else {
        addCurve(tr("error"), QPen(neutralColour, 2), &Metrics::reconstructionMse);
    }
}

void TrainingPlot::addCurve(const QString& name, const QPen& pen, double Metrics::*metric) {
    addSeries(name, pen);
    m_metrics << metric;
}

void TrainingPlot::showRun(const Run& run, const Run* twin) {
    const double end =
        std::max<double>(run.plan.lastStep(), run.originalHistory.empty() ? 0 : run.originalHistory.back().step);
    const double entropy =
        inUnits(run.data.hasClasses() ? labelEntropy(run.gallery) : 1); // a number has none, so it only sets the scale
    const double scale = m_kind == Kind::Error ? 1 : inUnits(1);
    // A finished run's curves end on its full figures, so that one quantity has one figure everywhere.
    const auto curvesOf = [](const Run& it) {
        std::vector<Metrics> points = it.history;
        points.insert(points.end(), it.metrics ? 1 : 0, it.metrics.value_or(Metrics()));
        return points;
    };
    const std::vector<Metrics> points = curvesOf(run);
    for (int index = 0; index < m_metrics.size(); ++index) {
        const auto metric = m_metrics[index];
        const bool isRepeat = metric == &Metrics::iSTAudit && run.plan.initial().sSigma == 0;
        if (!run.has(findMetric(metric).needs) || isRepeat) {
            setSeries(index, {}, {});
            setGhost(index, {}, {});
        } else if (metric == &Metrics::hY) {
            setSeries(index, {0, end}, {entropy, entropy});
        } else {
            setSeries(index, column(points, &Metrics::step, 1), column(points, metric, scale));
            setGhost(index, column(run.originalHistory, &Metrics::step, 1), column(run.originalHistory, metric, scale));
        }
    }
    if (m_kind == Kind::Leak) {
        const std::vector<Metrics> ofTwin = twin != nullptr ? curvesOf(*twin) : std::vector<Metrics>();
        setSeries(static_cast<int>(m_metrics.size()), column(ofTwin, &Metrics::step, 1),
                  column(ofTwin, &Metrics::noiselessLeak, scale));
    }
    QList<Mark> changes;
    if (!run.originalHistory.empty()) {
        changes << Mark{static_cast<double>(run.forkStep), tr("fork"),
                        tr("Forked here; the faint curves are the original")};
    }
    std::ranges::transform(run.plan.changes(), std::back_inserter(changes), markOf);
    setExtent(end, m_kind == Kind::Error ? 0.05 : 1.1 * entropy);
    setMarks(changes);
}

} // namespace disenib
