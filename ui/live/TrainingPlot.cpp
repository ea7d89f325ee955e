#include "ui/live/TrainingPlot.h"

#include "model/runs/Messages.h"
#include "ui/panels/Theme.h"
#include "widgets/frames/Card.h"

namespace disenib {
namespace {

QVector<double> column(const std::vector<Metrics>& history, double Metrics::*metric, double scale) {
    QVector<double> values;
    for (const Metrics& point : history) {
        values << scale * std::max(point.*metric, 0.0); // a bound below 0 has found nothing
    }
    return values;
}

LivePlot::Mark markOf(const Change& change, const Plan& plan) {
    const QString value = QLocale().toString(change.value);
    const QString detail = TrainingPlot::tr("%1 set to %2").arg(shown(findSetting(change.key).label), value);
    const auto step = static_cast<double>(change.step);
    const Way before = wayOf(change.step > 0 ? plan.at(change.step - 1) : plan.initial());
    if (const Way way = wayOf(plan.at(change.step)); way != before && findSetting(change.key).needs != Needs::Nothing) {
        return {step, shown(shortTitleOf(way)), TrainingPlot::tr("From here on: %1").arg(shown(titleOf(way)))};
    }
    const QMap<std::string, QString> labels{{"independence_weight", TrainingPlot::tr("indep. %1").arg(value)},
                                            {"beta", "β " + value},
                                            {"prediction_weight", TrainingPlot::tr("pred. %1").arg(value)},
                                            {"reconstruction_weight", TrainingPlot::tr("recon. %1").arg(value)},
                                            {"learning_rate", TrainingPlot::tr("rate %1").arg(value)},
                                            {"steps", TrainingPlot::tr("more")}};
    return {step, labels.value(change.key, value), detail};
}

// An estimate near its limit is only a lower bound, and its label says so.
QString labelOf(const QString& name, const Run& run, double Metrics::*metric) {
    if (metric != &Metrics::iXT || run.history.empty()) {
        return name;
    }
    const Metrics last = run.metrics ? *run.metrics : run.liveMetricsAt(run.step());
    return nearCeiling(last.iXT, last.iXTCeiling) ? name + " ≥" : name;
}

} // namespace

TrainingPlot::TrainingPlot(Kind kind, const QString& title)
    : LivePlot(tr("step"), kind == Kind::Error ? tr("MSE") : unitName(), kind == Kind::Error ? 4 : 2), m_kind(kind) {
    setAccessibleName(title);
    if (kind == Kind::Error) {
        addCurve(tr("error"), QPen(neutralColour, 2), &Metrics::reconstructionMse);
        return;
    }
    if (kind == Kind::Information) {
        addCurve(tr("I(T;Y)"), QPen(tColour, 2.4), &Metrics::iTY);
        addCurve(tr("I(X;T)"), QPen(compressionColour, 2), &Metrics::iXT);
    } else {
        addCurve(tr("left in s"), QPen(sColour, 2.4), &Metrics::noiselessLeak);
        addCurve(tr("exported"), QPen(sColour.darker(140), 2, Qt::DashLine), &Metrics::iSTAudit);
        addCurve(tr("critic says"), QPen(criticColour, 1.2, Qt::DotLine), &Metrics::iSTCritic);
    }
    addCurve(tr("H(Y)"), QPen(neutralColour, 1.2, Qt::DashLine), &Metrics::hY);
    const std::array coloursOfWays{neutralColour, criticColour, boundsColour};
    for (const Way way : allWays) {
        m_seriesOfWay[way] =
            addSeries({}, QPen(withAlpha(coloursOfWays.at(static_cast<std::size_t>(way)), 0.55F), 1.2));
    }
}

void TrainingPlot::addCurve(const QString& name, const QPen& pen, double Metrics::*metric) {
    addSeries(name, pen);
    m_curves.append({name, metric});
}

// A finished run's label gives its full figure, so that one quantity has one figure everywhere.
void TrainingPlot::showCurve(int index, const QString& name, const Run* run, double Metrics::*metric) {
    const double scale = m_kind == Kind::Error ? 1 : inUnits(1);
    const std::vector<Metrics> points = run != nullptr ? run->history : std::vector<Metrics>();
    const bool isMeasured = run != nullptr && run->metrics;
    series(index)->setName(run != nullptr ? labelOf(name, *run, metric) : name);
    setSeries(index, column(points, &Metrics::step, 1), column(points, metric, scale));
    setFinalPoint(index, isMeasured ? run->step() : 0,
                  isMeasured ? scale * std::max((*run->metrics).*metric, 0.0) : NAN);
}

void TrainingPlot::showRun(const Run& run, const RunsByWay& others) {
    const double end =
        std::max<double>(run.plan.lastStep(), run.originalHistory.empty() ? 0 : run.originalHistory.back().step);
    // A number has no entropy, so there this only sets the scale.
    const double entropy = inUnits(run.data.hasClasses() ? labelEntropy(run.gallery) : 1);
    const double scale = m_kind == Kind::Error ? 1 : inUnits(1);
    for (int index = 0; index < m_curves.size(); ++index) {
        const auto& [name, metric] = m_curves[index];
        const bool isRepeat = metric == &Metrics::iSTAudit && run.plan.initial().sSigma == 0;
        if (!run.has(findMetric(metric).needs) || isRepeat) {
            showCurve(index, name, nullptr, metric);
            setGhost(index, {}, {});
        } else if (metric == &Metrics::hY) {
            setSeries(index, {0, end}, {entropy, entropy});
        } else {
            showCurve(index, name, &run, metric);
            setGhost(index, column(run.originalHistory, &Metrics::step, 1), column(run.originalHistory, metric, scale));
        }
    }
    for (const auto& [way, index] : m_seriesOfWay) {
        showCurve(index, shown(shortTitleOf(way)), others.contains(way) ? others.at(way).get() : nullptr,
                  m_kind == Kind::Information ? &Metrics::iXT : &Metrics::noiselessLeak);
    }
    if (m_kind == Kind::Information) {
        const double ceiling = std::log(run.liveSampleSize());
        const bool comesNear = !others.empty() || std::ranges::any_of(run.history, [&](const Metrics& point) {
            return nearCeiling(point.iXT, ceiling);
        });
        setDoubtfulAbove(comesNear ? inUnits(ceiling - doubtfulNats) : NAN, tr("reads low up here"));
    }

    QList<Mark> marks;
    if (!run.originalHistory.empty()) {
        marks << Mark{static_cast<double>(run.forkStep), tr("fork"),
                      tr("Forked here; the faint curves are the original")};
    }
    for (const Change& change : run.plan.changes()) {
        if (const Mark mark = markOf(change, run.plan); !marks.contains(mark)) { // a change of way may be two changes
            marks << mark;
        }
    }
    setExtent(end, m_kind == Kind::Error ? 0.05 : 1.1 * entropy);
    setMarks(marks);
    if (m_kind == Kind::Information) {
        shadeBetween(1, 0, tColour, run.data.hasImages() ? tr("style left in t") : tr("the rest left in t"));
    }
}

} // namespace disenib
