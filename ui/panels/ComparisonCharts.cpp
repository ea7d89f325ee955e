#include "ui/panels/ComparisonCharts.h"

#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "widgets/frames/Card.h"

// Draws the compared runs, with one colour for each family of runs that differ in β alone.

namespace disenib {
namespace {

using Family = QList<const Group*>; // groups that differ in beta alone, by rising beta

bool belongsTo(const Group& group, const Family& family) {
    const RunSummary& head = family.first()->first();
    Settings settings = group.first().settings();
    const bool isNewBeta = settings.has(Needs::Beta) && settings.beta != head.settings().beta;
    settings.beta = head.settings().beta;
    settings.seed = head.settings().seed;
    settings.threads = head.settings().threads;
    return isNewBeta && settings == head.settings() && head.fingerprint == group.first().fingerprint &&
           head.isRecorded == group.first().isRecorded;
}

QList<Family> familiesOf(const Comparison& comparison) {
    QList<Family> families;
    for (const Group& group : comparison.groups) {
        const auto found =
            std::ranges::find_if(families, [&](const Family& family) { return belongsTo(group, family); });
        if (found == families.end()) {
            families.append(Family{&group});
        } else {
            found->append(&group);
        }
    }
    for (Family& family : families) {
        std::ranges::sort(family, {}, [](const Group* group) { return group->first().settings().beta; });
    }
    return families;
}

QString betaLabelOf(const Group& group) {
    return "β " + QLocale().toString(group.first().settings().beta);
}

QString nameOf(const Family& family) {
    const Group& head = *family.first();
    if (!head.first().settings().has(Needs::Beta)) {
        return head.label;
    }
    if (family.size() == 1) {
        return head.label + ", " + betaLabelOf(head);
    }
    return head.first().isRecorded ? head.label : shown(translatable("Claims", "%1, by β").arg(head.label));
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

// Interpolated between the recorded steps, and constant beyond them.
double valueAt(const std::vector<Metrics>& history, double step, double Metrics::*figure) {
    const auto next = std::ranges::lower_bound(history, step, {}, &Metrics::step);
    if (next == history.end()) {
        return history.back().*figure;
    }
    if (next == history.begin()) {
        return history.front().*figure;
    }
    const Metrics& before = *(next - 1);
    const Metrics& after = *next;
    return std::lerp(before.*figure, after.*figure, (step - before.step) / (after.step - before.step));
}

Chart::Line pathInPlane(const RunSummary& run, const QPen& pen) {
    Chart::Line path{.pen = pen};
    for (const Metrics& point : run.history) {
        path.points << QPointF(inUnits(point.iXT), inUnits(std::max(point.iTY, 0.0)));
    }
    return path;
}

// A cross through `mean` that spans the seeds.
void addSpreadCross(Chart& chart, QPointF mean, const Spread& x, const Spread& y, const QColor& colour) {
    const QPen pen(colour, 1);
    chart.lines << Chart::Line{.points = {{inUnits(x.least), mean.y()}, {inUnits(x.most), mean.y()}}, .pen = pen};
    chart.lines << Chart::Line{.points = {{mean.x(), inUnits(y.least)}, {mean.x(), inUnits(y.most)}}, .pen = pen};
}

// Returns the points at which its groups end.
QPolygonF addFamily(Chart& chart, const Family& family, qsizetype index) {
    const bool isSweep = family.size() > 1;
    const QPen pen = penOf(index);
    const QPen faint(withAlpha(pen.color(), 0.3F), 1);
    Chart::Line curve{.name = nameOf(family), .pen = pen, .shape = shapeOf(index)};
    QPolygonF ends;
    for (const Group* group : family) {
        const std::optional<Spread> x = group->spreadOf(&Metrics::iXT);
        const std::optional<Spread> y = group->spreadOf(&Metrics::iTY);
        if (!x || !y) {
            continue;
        }
        const bool isFinished = group->first().metrics.has_value();
        if (!isSweep || !isFinished) { // the paths of a whole sweep would hide its curve
            chart.lines << pathInPlane(group->first(), faint);
        }
        const QPointF end(inUnits(x->mean), inUnits(y->mean));
        ends << end;
        if (isSweep && !isFinished) { // it joins the curve when it is finished
            chart.lines << Chart::Line{.points = {end}, .pen = faint, .shape = curve.shape};
            continue;
        }
        addSpreadCross(chart, end, *x, *y, pen.color());
        curve.points << end;
        curve.labels << (isSweep ? betaLabelOf(*group) : group->differences.value(0, group->credit));
    }
    if (family.first()->first().settings().has(Needs::NoisyT)) {
        chart.lines << curve;
    }
    return ends;
}

struct CurveOfSeeds {
    QList<QPointF> mean;
    QList<QPointF> outline; // back along the least values, and forward along the greatest
};

CurveOfSeeds curveOfSeeds(const Group& group, double Metrics::*figure, double scale) {
    CurveOfSeeds curve;
    for (const Metrics& point : group.first().history) {
        QList<double> values;
        for (const RunSummary& summary : group.summaries) {
            values << scale * valueAt(summary.history, point.step, figure);
        }
        const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
        curve.mean << QPointF(point.step, mean);
        curve.outline.prepend({point.step, std::ranges::min(values)});
        curve.outline.append({point.step, std::ranges::max(values)});
    }
    return curve;
}

void addCurvesOfFamily(Chart& chart, const Family& family, const QPen& pen, double Metrics::*figure, double scale) {
    for (const Group* group : family) {
        if (!group->spreadOf(figure)) {
            continue;
        }
        const CurveOfSeeds curve = curveOfSeeds(*group, figure, scale);
        if (group->summaries.size() > 1) {
            chart.lines << Chart::Line{.points = curve.outline, .pen = Qt::NoPen, .fill = withAlpha(pen.color(), 0.2F)};
        }
        Chart::Line mean{.points = curve.mean, .pen = pen};
        if (group == family.first()) {
            mean.name = nameOf(family);
        }
        if (family.size() > 1) {
            mean.pen = QPen(pen.color(), 1);
            mean.labels = QStringList(mean.points.size() - 1); // only the last point has one
            mean.labels << betaLabelOf(*group);
        }
        chart.lines << mean;
    }
}

} // namespace

void addFeasibleRegion(Chart& chart, double entropy, QPolygonF ends, double ceiling) {
    constexpr double withMargin = 1.08;
    constexpr double leastWidthInEntropies = 1.6;
    const QPointF corner(entropy, entropy);
    ends.prepend(corner);
    const double right = std::max(ends.boundingRect().right() * withMargin, leastWidthInEntropies * entropy);
    const double farRight = 3 * right; // the region has no end, so this lies well outside the view
    const Chart::Line region{.points = {{0, 0}, corner, {farRight, entropy}, {farRight, 0}},
                             .pen = QPen(withAlpha(neutralColour, 0.5F), 1),
                             .fill = withAlpha(neutralColour, 0.1F)};
    const Chart::Line star{.points = {corner},
                           .pen = QPen(compressionColour),
                           .shape = QCPScatterStyle::ssStar,
                           .labels = {shown(translatable("Claims", "maximum compression"))}};
    const Chart::Line mostOfLabels{.name = shown(translatable("Claims", "ceiling, with random labels")),
                                   .points = {{ceiling, ceiling}, {farRight, ceiling}},
                                   .pen = QPen(mistakeColour, 1.2, Qt::DashLine)};
    chart.lines.prepend(std::isnan(ceiling) ? star : mostOfLabels);
    chart.lines.prepend(region);
    chart.view = QRectF(0, 0, right, withMargin * entropy);
}

Chart informationPlane(const Comparison& comparison) {
    Chart chart{.xTitle = withUnit("I(X;T)"), .yTitle = withUnit("I(T;Y)")};
    if (comparison.groups.empty()) {
        return chart;
    }
    QPolygonF ends;
    const QList<Family> families = familiesOf(comparison);
    for (qsizetype index = 0; index < families.size(); ++index) {
        ends << addFamily(chart, families[index], index);
    }
    const double entropy = inUnits(comparison.groups.front().first().latest().hY);
    if (!std::isnan(entropy)) { // a number has no entropy to aim at
        addFeasibleRegion(chart, entropy, ends);
    }
    return chart;
}

Chart trainingCurves(const Comparison& comparison, const Metric& metric) {
    const QString title = shown(metric.label);
    const bool isInformation = metric.unit == Unit::Nats;
    const double scale = isInformation ? inUnits(1) : 1;
    Chart chart{.xTitle = shown(translatable("Claims", "step")), .yTitle = isInformation ? withUnit(title) : title};
    const QList<Family> families = familiesOf(comparison);
    for (qsizetype index = 0; index < families.size(); ++index) {
        addCurvesOfFamily(chart, families[index], penOf(index), metric.member, scale);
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
