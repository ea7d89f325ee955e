#include "ui/live/TrainingPlot.h"

#include "model/runs/Messages.h"
#include "ui/kinds/InputDisplay.h"
#include "ui/kinds/TargetDisplay.h"
#include "ui/panels/Theme.h"
#include "widgets/parts/Colours.h"

// One plot of a run's history.

namespace disenib {
namespace {

QVector<double> historyValues(const std::vector<Metrics>& history, double Metrics::*metric, double scale) {
    QVector<double> values;
    for (const Metrics& point : history) {
        values << scale * std::max(point.*metric, 0.0); // a bound below 0 has found nothing
    }
    return values;
}

QVector<double> historySteps(const std::vector<Metrics>& history) {
    return historyValues(history, &Metrics::step, 1);
}

QColor colourOfWay(Way way) {
    switch (way) {
    case Way::Critic:
        return criticColour;
    case Way::Bounds:
        return boundsColour;
    default:
        return neutralColour;
    }
}

LivePlot::Mark markOf(const Change& change, const Plan& plan) {
    const Setting& setting = findSetting(change.key);
    const auto step = static_cast<double>(change.step);
    const Way wayBefore = wayOf(change.step > 0 ? plan.at(change.step - 1) : plan.initial());
    const Way way = wayOf(plan.at(change.step));
    if (way != wayBefore && setting.needs != Needs::Nothing) {
        return {step, shown(shortTitleOf(way)), TrainingPlot::tr("From here on: %1").arg(shown(titleOf(way)))};
    }
    const QString value = QLocale().toString(change.value);
    const QString detail = TrainingPlot::tr("%1 set to %2").arg(shown(setting.label), value);
    const QMap<std::string, QString> labels{{"independence_weight", TrainingPlot::tr("indep. %1").arg(value)},
                                            {"beta", "β " + value},
                                            {"prediction_weight", TrainingPlot::tr("pred. %1").arg(value)},
                                            {"reconstruction_weight", TrainingPlot::tr("recon. %1").arg(value)},
                                            {"learning_rate", TrainingPlot::tr("rate %1").arg(value)},
                                            {"steps", TrainingPlot::tr("more")}};
    return {step, labels.value(change.key, value), detail};
}

QList<LivePlot::Mark> marksOf(const Run& run) {
    QList<LivePlot::Mark> marks;
    if (!run.originalHistory.empty()) {
        marks.append({static_cast<double>(run.forkStep), TrainingPlot::tr("fork"),
                      TrainingPlot::tr("Forked here; the faint curves are the original")});
    }
    for (const Change& change : run.plan.changes()) {
        const LivePlot::Mark mark = markOf(change, run.plan);
        if (!marks.contains(mark)) { // a change of way may be two changes
            marks << mark;
        }
    }
    return marks;
}

// An estimate of I(X;T) near its limit is only a lower bound.
bool endsNearCeiling(const Run& run, const std::optional<Metrics>& fullMetrics) {
    if (run.history.empty()) {
        return false;
    }
    const Metrics last = fullMetrics ? *fullMetrics : run.liveMetricsAt(run.step());
    return nearCeiling(last.iXT, last.iXTCeiling);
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
    for (const Way way : allWays) {
        m_seriesOfWay[way] = addSeries({}, QPen(withAlpha(colourOfWay(way), 0.55F), 1.2));
    }
}

void TrainingPlot::addCurve(const QString& name, const QPen& pen, Member metric) {
    addSeries(name, pen);
    m_curves.append({name, metric});
}

double TrainingPlot::unitScale() const {
    return m_kind == Kind::Error ? 1 : inUnits(1);
}

// A finished run's label gives its full figure, so that one quantity has one figure everywhere.
void TrainingPlot::showCurve(int index, const Curve& curve, const Run& run, const std::optional<Metrics>& fullMetrics) {
    const bool isLowerBound = curve.metric == &Metrics::iXT && endsNearCeiling(run, fullMetrics);
    series(index)->setName(isLowerBound ? curve.name + " ≥" : curve.name);
    setSeries(index, historySteps(run.history), historyValues(run.history, curve.metric, unitScale()));
    if (fullMetrics) {
        setFinalPoint(index, run.step(), unitScale() * std::max((*fullMetrics).*curve.metric, 0.0));
    } else {
        setFinalPoint(index, 0, NAN);
    }
}

void TrainingPlot::hideCurve(int index, const Curve& curve) {
    series(index)->setName(curve.name);
    setSeries(index, {}, {});
    setFinalPoint(index, 0, NAN);
}

void TrainingPlot::showOtherWays(const RunsByWay& others) {
    const Member metric = m_kind == Kind::Information ? &Metrics::iXT : &Metrics::noiselessLeak;
    for (const auto& [way, index] : m_seriesOfWay) {
        const Curve curve{shown(shortTitleOf(way)), metric};
        if (others.contains(way)) {
            const Run& other = *others.at(way);
            showCurve(index, curve, other, other.metrics);
        } else {
            hideCurve(index, curve);
        }
    }
}

// The estimate of I(X;T) cannot pass the logarithm of the sample's size. The band shows once a curve may come near it.
void TrainingPlot::showDoubtfulBand(const Run& run, bool hasOthers) {
    const double ceiling = std::log(run.liveSampleSize());
    const auto isNear = [ceiling](const Metrics& point) { return nearCeiling(point.iXT, ceiling); };
    const bool isShown = hasOthers || std::ranges::any_of(run.history, isNear);
    setDoubtfulAbove(isShown ? inUnits(ceiling - doubtfulNats) : NAN, tr("reads low up here"));
}

void TrainingPlot::showRun(const Run& run, const std::optional<Metrics>& fullMetrics, const RunsByWay& others) {
    constexpr double usualError = 0.05;
    const std::vector<Metrics>& original = run.originalHistory;
    const double lastStep = std::max<double>(run.plan.lastStep(), original.empty() ? 0 : original.back().step);
    const double entropy = inUnits(targetDisplayOf(run.data).informationScale(run.gallery));

    for (int index = 0; index < m_curves.size(); ++index) {
        const Curve& curve = m_curves.at(index);
        const bool isRepeat = curve.metric == &Metrics::iSTAudit && run.plan.initial().sSigma == 0;
        if (!run.has(findMetric(curve.metric).needs) || isRepeat) {
            hideCurve(index, curve);
            setGhost(index, {}, {});
        } else if (curve.metric == &Metrics::hY) {
            setSeries(index, {0, lastStep}, {entropy, entropy});
        } else {
            showCurve(index, curve, run, fullMetrics);
            setGhost(index, historySteps(original), historyValues(original, curve.metric, unitScale()));
        }
    }
    showOtherWays(others);
    setExtent(lastStep, m_kind == Kind::Error ? usualError : 1.1 * entropy);
    setMarks(marksOf(run));
    if (m_kind == Kind::Information) {
        constexpr int seriesOfITY = 0;
        constexpr int seriesOfIXT = 1;
        showDoubtfulBand(run, !others.empty());
        shadeBetween(seriesOfIXT, seriesOfITY, tColour, inputDisplayOf(run.data).nameOfRestInT());
    }
}

} // namespace disenib
