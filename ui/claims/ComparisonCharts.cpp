#include "ui/claims/ComparisonCharts.h"

#include "model/core/Ways.h"
#include "model/runs/Messages.h"
#include "ui/panels/Theme.h"
#include "widgets/frames/Card.h"

namespace disenib {
namespace {

using Family = QList<const Group*>; // groups that differ in beta alone, by rising beta

QList<Family> familiesOf(const Comparison& comparison) {
    QList<Family> families;
    for (const Group& group : comparison.groups) {
        const auto belongsTo = [&](const Family& family) {
            const RunSummary& head = family.first()->first();
            Settings other = group.first().settings();
            const bool isNewBeta = other.has(Needs::Beta) && other.beta != head.settings().beta;
            other.beta = head.settings().beta;
            other.seed = head.settings().seed;
            other.threads = head.settings().threads;
            return isNewBeta && other == head.settings() && head.fingerprint == group.first().fingerprint;
        };
        const auto found = std::ranges::find_if(families, belongsTo);
        (found == families.end() ? families.emplaceBack() : *found) << &group;
    }
    for (Family& family : families) {
        std::ranges::sort(family, {}, [](const Group* group) { return group->first().settings().beta; });
    }
    return families;
}

QString nameOf(const Family& family) {
    const bool isRecorded = family.first()->first().isRecorded;
    return family.size() == 1
               ? family.first()->label
               : shown((isRecorded ? translatable("Claims", "%1, recorded") : translatable("Claims", "%1, by β"))
                           .arg(shown(findMethod(family.first()->first().settings().method).label)));
}

// Colour is not the only sign of a family.
QPen penOf(qsizetype family) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine, Qt::DotLine};
    return {seriesColour(static_cast<int>(family)), 2, styles.at(family % styles.size())};
}

QCPScatterStyle::ScatterShape shapeOf(qsizetype family) {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
    return shapes.at(family % shapes.size());
}

double valueAt(const std::vector<Metrics>& history, double step, double Metrics::*figure) {
    const auto next = std::ranges::lower_bound(history, step, {}, &Metrics::step);
    if (next == history.begin() || next == history.end()) {
        return (next == history.end() ? history.back() : history.front()).*figure;
    }
    const Metrics& before = *(next - 1);
    return std::lerp(before.*figure, (*next).*figure, (step - before.step) / (next->step - before.step));
}

void addFamily(Chart& chart, const Family& family, qsizetype index, QPolygonF& ends) {
    const QPen pen = penOf(index);
    Chart::Line curve{nameOf(family), {}, pen, shapeOf(index)};
    for (const Group* group : family) {
        const std::optional<Spread> x = group->spreadOf(&Metrics::iXT);
        const std::optional<Spread> y = group->spreadOf(&Metrics::iTY);
        if (!x || !y) {
            continue;
        }
        Chart::Line path{{}, {}, QPen(withAlpha(pen.color(), 0.3F), 1)};
        for (const Metrics& point : group->first().history) {
            path.points << QPointF(inUnits(point.iXT), inUnits(std::max(point.iTY, 0.0)));
        }
        if (family.size() == 1 || !group->first().metrics) { // the paths of a whole sweep would hide its curve
            chart.lines << path;
        }
        const QPointF end(inUnits(x->mean), inUnits(y->mean));
        ends << end;
        if (family.size() > 1 && !group->first().metrics) { // it joins the curve when it is finished
            chart.lines << Chart::Line{{}, {end}, path.pen, curve.shape};
            continue;
        }
        const QPen thin(pen.color(), 1);
        chart.lines << Chart::Line{{}, {{inUnits(x->least), end.y()}, {inUnits(x->most), end.y()}}, thin}
                    << Chart::Line{{}, {{end.x(), inUnits(y->least)}, {end.x(), inUnits(y->most)}}, thin};
        curve.points << end;
        curve.labels << (family.size() > 1 ? "β " + QLocale().toString(group->first().settings().beta)
                                           : shown(creditOf(group->first().settings())));
    }
    if (family.first()->first().settings().has(Needs::NoisyT)) {
        chart.lines << curve;
    }
}

} // namespace

Chart informationPlane(const Comparison& comparison) {
    Chart chart{withUnit("I(X;T)"), withUnit("I(T;Y)")};
    if (comparison.groups.empty()) {
        return chart;
    }
    const double entropy = inUnits(comparison.groups.front().first().latest().hY);
    const bool hasCorner = !std::isnan(entropy); // a number has no entropy to aim at
    const QPointF corner = hasCorner ? QPointF(entropy, entropy) : QPointF();
    QPolygonF ends{corner};
    const QList<Family> families = familiesOf(comparison);
    for (qsizetype index = 0; index < families.size(); ++index) {
        addFamily(chart, families[index], index, ends);
    }
    if (!hasCorner) {
        return chart;
    }
    const QRectF bounds = ends.boundingRect();
    const double right = std::max(bounds.right() * 1.08, 1.6 * entropy);
    // I(T;Y) can exceed neither I(X;T) nor H(Y).
    chart.lines.prepend({{},
                         {{0, 0}, corner, {3 * right, entropy}, {3 * right, 0}},
                         QPen(withAlpha(neutralColour, 0.5F), 1),
                         QCPScatterStyle::ssNone,
                         withAlpha(neutralColour, 0.1F)});
    chart.lines.insert(1, {{},
                           {corner},
                           QPen(compressionColour),
                           QCPScatterStyle::ssStar,
                           {},
                           {shown(translatable("Claims", "maximum compression"))}});
    chart.view = QRectF(0, 0, right, 1.08 * entropy);
    return chart;
}

Chart trainingCurves(const Comparison& comparison, const Metric& metric) {
    const auto figure = metric.member;
    const QString title = shown(metric.label);
    const bool isInformation = metric.unit == Unit::Nats;
    Chart chart{shown(translatable("Claims", "step")), isInformation ? withUnit(title) : title};
    const double scale = isInformation ? inUnits(1) : 1;
    const QList<Family> families = familiesOf(comparison);
    for (qsizetype index = 0; index < families.size(); ++index) {
        for (const Group* group : families[index]) {
            if (!group->spreadOf(figure)) {
                continue;
            }
            const bool isHead = group == families[index].first();
            Chart::Line mean{isHead ? nameOf(families[index]) : QString(), {}, penOf(index)};
            Chart::Line band{{}, {}, Qt::NoPen, QCPScatterStyle::ssNone, withAlpha(mean.pen.color(), 0.2F)};
            for (const Metrics& point : group->first().history) {
                QList<double> values;
                for (const RunSummary& summary : group->summaries) {
                    values << scale * valueAt(summary.history, point.step, figure);
                }
                mean.points << QPointF(point.step,
                                       std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()));
                band.points.prepend({point.step, std::ranges::min(values)});
                band.points.append({point.step, std::ranges::max(values)});
            }
            if (families[index].size() > 1) {
                mean.pen = QPen(mean.pen.color(), 1);
                mean.labels = QStringList(mean.points.size() - 1)
                              << "β " + QLocale().toString(group->first().settings().beta);
            }
            if (group->summaries.size() > 1) {
                chart.lines << band;
            }
            chart.lines << mean;
        }
    }
    return chart;
}

QList<QColor> groupColours(const Comparison& comparison) {
    QList<QColor> colours(std::ssize(comparison.groups));
    const QList<Family> families = familiesOf(comparison);
    for (qsizetype index = 0; index < families.size(); ++index) {
        for (const Group* group : families[index]) {
            colours[group - comparison.groups.data()] = penOf(index).color();
        }
    }
    return colours;
}

} // namespace disenib
