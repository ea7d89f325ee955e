#include "ui/live/TrainingPlot.h"

#include "model/core/Reliability.h"
#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "ui/kinds/Displays.h"
#include "ui/words/Wording.h"
#include "widgets/parts/Parts.h"

// One plot of a run's history.
namespace disenib {
namespace {

constexpr int seriesOfIXT = 1;

QVector<double> historySteps(const std::vector<Metrics>& history) {
    QVector<double> steps;
    for (const Metrics& point : history) {
        steps << point.step;
    }
    return steps;
}

Metrics lastFigures(const Run& run, const std::optional<Metrics>& fullMetrics) {
    return fullMetrics.value_or(run.history.empty() ? Metrics() : run.history.back());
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

} // namespace

TrainingPlot::TrainingPlot(Kind kind, const QString& title)
    : LivePlot(tr("step"), kind == Kind::Error ? tr("MSE") : unitName(), kind == Kind::Error ? 4 : 2), m_kind(kind) {
    setAccessibleName(title);
    if (kind == Kind::Error) {
        addCurve({tr("error"), &Metrics::reconstructionMse}, QPen(neutralColour, 2));
        return;
    }
    if (kind == Kind::Information) {
        addCurve({tr("I(T;Y)"), &Metrics::iTY}, QPen(tColour, 2.4));
        addCurve({tr("I(X;T)"), &Metrics::iXT}, QPen(compressionColour, 2));
    } else {
        addCurve({tr("I(S;T) ≈"), &Metrics::noiselessLeak, true}, QPen(sColour, 2.4));
        addCurve({tr("exported"), &Metrics::iSTAudit}, QPen(sColour.darker(140), 2, Qt::DashLine));
        addCurve({tr("critic says"), &Metrics::iSTCritic, true}, QPen(criticColour, 1.2, Qt::DotLine));
        addCurve({tr("I(S;Y)"), &Metrics::noiselessLeak}, QPen(sColour, 1.2, Qt::DotLine));
    }
    addCurve({tr("H(Y)"), &Metrics::hY}, QPen(neutralColour, 1.2, Qt::DashLine));
    m_seriesOfCeiling = addSeries(tr("ceiling"), QPen(mistakeColour, 1.2, Qt::DashLine));
    for (const Way way : allWays) {
        m_seriesOfWay[way] = addSeries({}, QPen(withAlpha(colourOfWay(way), 0.55F), 1.2));
    }
}

double TrainingPlot::Curve::valueAt(const Metrics& point) const {
    const double value = std::max(point.*metric, 0.0); // a bound below 0 has found nothing
    return standsForIST ? withinWhatTHolds(value, point) : value;
}

void TrainingPlot::addCurve(const Curve& curve, const QPen& pen) {
    addSeries(curve.name, pen);
    m_curves.append(curve);
}

QVector<double> TrainingPlot::valuesOf(const Curve& curve, const std::vector<Metrics>& history) const {
    QVector<double> values;
    for (const Metrics& point : history) {
        values << unitScale() * curve.valueAt(point);
    }
    return values;
}

// A curve that would repeat another is left out.
bool TrainingPlot::isWorthShowing(const Curve& curve, const Run& run, const Metrics& last) {
    if (curve.metric == &Metrics::iSTAudit && run.plan.initial().sSigma == 0) {
        return false;
    }
    if (curve.metric == &Metrics::noiselessLeak && !curve.standsForIST) {
        return run.step() > 0 && last.noiselessLeak > last.iXT;
    }
    return run.has(findMetric(curve.metric).needs);
}

double TrainingPlot::unitScale() const {
    return m_kind == Kind::Error ? 1 : inUnits(1);
}

// A finished run's label gives its full figure, so that one quantity has one figure everywhere.
void TrainingPlot::showCurve(int index, const Curve& curve, const Run& run, const std::optional<Metrics>& fullMetrics) {
    series(index)->setName(curve.name);
    setSeries(index, historySteps(run.history), valuesOf(curve, run.history));
    setFinalPoint(index, run.step(), fullMetrics ? unitScale() * curve.valueAt(*fullMetrics) : NAN);
    if (curve.metric == &Metrics::iXT) {
        const Metrics last = lastFigures(run, fullMetrics);
        const bool hasBand = index == seriesOfIXT; // the other ways have only their labels
        setUpperBound(index, hasBand ? valuesOf({.metric = &Metrics::iXTUpper}, run.history) : QVector<double>(),
                      boundsDiffer(last) ? inUnits(last.iXTUpper) : NAN);
    }
}

void TrainingPlot::hideCurve(int index, const Curve& curve) {
    series(index)->setName(curve.name);
    setSeries(index, {}, {});
    setFinalPoint(index, 0, NAN);
    setUpperBound(index, {}, NAN);
}

void TrainingPlot::showOtherWays(const RunsByWay& others) {
    const Member metric = m_kind == Kind::Information ? &Metrics::iXT : &Metrics::noiselessLeak;
    for (const auto& [way, index] : m_seriesOfWay) {
        const Curve curve{shown(shortTitleOf(way)), metric, m_kind == Kind::Leak};
        if (others.contains(way)) {
            const Run& other = *others.at(way);
            showCurve(index, curve, other, other.metrics);
        } else {
            hideCurve(index, curve);
        }
    }
}

// What lies under the shade is the class that t reads.
void TrainingPlot::shadeStyle(const Run& run) {
    QVector<double> floor;
    for (const Metrics& point : run.history) {
        floor << inUnits(std::max(point.iXT - point.styleInT, 0.0));
    }
    shadeDownTo(seriesOfIXT, floor, tColour, wordsFor(run.data, translatable("Live", "style left in t")));
}

void TrainingPlot::showRun(const Run& run, const std::optional<Metrics>& fullMetrics, const RunsByWay& others) {
    constexpr double usualError = 0.05;
    const std::vector<Metrics>& original = run.originalHistory;
    const double lastStep = std::max<double>(run.plan.lastStep(), original.empty() ? 0 : original.back().step);
    const double entropy = inUnits(targetDisplayOf(run.data).informationScale(run.gallery));

    for (int index = 0; index < m_curves.size(); ++index) {
        const Curve& curve = m_curves.at(index);
        if (!isWorthShowing(curve, run, lastFigures(run, fullMetrics))) {
            hideCurve(index, curve);
            setGhost(index, {}, {});
        } else if (curve.metric == &Metrics::hY) {
            setSeries(index, {0, lastStep}, {entropy, entropy});
        } else {
            showCurve(index, curve, run, fullMetrics);
            setGhost(index, historySteps(original), valuesOf(curve, original));
            const Metrics audited{.noiselessLeak = 0,
                                  .auditSamples = static_cast<double>(run.data.trainCountOfAClass())};
            if (curve.standsForIST && whyAtLeast(audited, curve.metric)) {
                series(index)->setName(tr("I(S;T) ≥"));
            }
        }
    }
    if (m_kind != Kind::Error) {
        const double ceiling = inUnits(labelCeilingOf(run.data, lastFigures(run, fullMetrics).hY).nats);
        const int count = std::isnan(ceiling) ? 0 : 2;
        setSeries(m_seriesOfCeiling, QVector<double>{0, lastStep}.first(count), QVector<double>(count, ceiling));
    }
    showOtherWays(others);
    setExtent(lastStep, m_kind == Kind::Error ? usualError : 1.1 * entropy);
    setMarks(marksOf(run));
    if (m_kind == Kind::Information) {
        shadeStyle(run);
    }
}

} // namespace disenib
