#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/exact/ExactPanels.h"
#include "ui/words/Glossary.h"
#include "widgets/plots/ChartPlot.h"
#include "widgets/values/Gauge.h"

// The small world's present code, in the information plane and in figures.
namespace disenib {
namespace {

QPointF placeInPlane(double iXT, double iTY) {
    return {inUnits(iXT), inUnits(iTY)};
}

Chart exactPlane(const ExactSession& exact) {
    if (exact.played().empty()) {
        return {};
    }
    const ExactFigures& figures = exact.played().back().figures;
    const QPointF farCorner = placeInPlane(figures.hX, std::max(1.2 * figures.iXY, 0.01));
    Chart::Line curve{.points = {placeInPlane(figures.hX, figures.iXY)}, .pen = QPen(neutralColour, 2)};
    for (const CurvePoint& point : exact.curve()) {
        curve.points << placeInPlane(point.iXT, point.iTY);
    }
    Chart::Line impossible{.points = curve.points, .pen = QPen(Qt::NoPen), .fill = withAlpha(neutralColour, 0.2F)};
    impossible.points << QPointF(0, farCorner.y()) << farCorner;
    const Chart::Line caption{.points = {{0.01 * farCorner.x(), 0.9 * farCorner.y()}},
                              .pen = QPen(Qt::NoPen),
                              .fill = Qt::transparent,
                              .labels = {QObject::tr("impossible")}};
    Chart::Line way{.pen = QPen(withAlpha(tColour, 0.5F), 1)};
    for (const ExactFrame& frame : exact.played()) {
        way.points << placeInPlane(frame.figures.iXT, frame.figures.iTY);
    }
    const ExactObjective& objective = exact.problem().objective;
    const QString name = objective.isBottleneck ? "β " + formatNumber(objective.beta, 3) : QObject::tr("DisenIB");
    const Chart::Line code{
        .points = {way.points.back()}, .pen = QPen(tColour, 3), .shape = QCPScatterStyle::ssCircle, .labels = {name}};
    return {withUnit("I(X;T)"), withUnit("I(T;Y)"), {impossible, caption, curve, way, code}, QRectF({}, farCorner)};
}

// Where several values of β give the nearest code, it takes the middle one.
void chooseBetaAt(const ChartPlot* plot, ExactSession& exact, QPointF pixel) {
    const auto distanceTo = [&](const CurvePoint& point) {
        return qRound(QLineF(pixel, plot->pixelOf(placeInPlane(point.iXT, point.iTY))).length());
    };
    if (exact.curve().empty()) {
        return;
    }
    const int least = distanceTo(std::ranges::min(exact.curve(), {}, distanceTo));
    std::vector<CurvePoint> nearest = exact.curve();
    std::erase_if(nearest, [&](const CurvePoint& point) { return distanceTo(point) > least; });
    exact.choose([&](ExactProblem& problem) {
        problem.objective.isBottleneck = true;
        problem.objective.beta = nearest[nearest.size() / 2].beta;
    });
}

QWidget* buildExactPlane(Card* card, const PanelContext& context) {
    ExactSession& exact = context.state.exact;
    auto* plot = new ChartPlot;
    plot->setObjectName("exactPlane");
    plot->setAccessibleName(QObject::tr("The information plane of a small world"));
    plot->setInteractions({}); // a drag chooses β
    plot->hideLegend();
    card->body()->addWidget(plot, 1);
    const auto choose = [plot, &exact](const QMouseEvent* event) {
        if (event->buttons() == Qt::LeftButton) {
            chooseBetaAt(plot, exact, event->position());
        }
    };
    QObject::connect(plot, &QCustomPlot::mousePress, &exact, choose);
    QObject::connect(plot, &QCustomPlot::mouseMove, &exact, choose);
    redrawOn(&exact, &ExactSession::changed, plot, 0, [plot, &exact] { plot->setChart(exactPlane(exact)); });
    return plot;
}

void addFigureRow(QGridLayout* table, ExactSession& exact, const QString& formula, const QColor& colour,
                  double ExactFigures::*figure, double ExactFigures::*ideal) {
    auto* name = new TermLabel(formula);
    auto* gauge = new Gauge(colour);
    QLabel* value = plainLabel();
    name->setColour(colour);
    value->setStyleSheet("font-weight: 600; color: " + colour.name());
    value->setAccessibleName(formula);
    gauge->setProperty("explains", true);
    value->setProperty("explains", true);
    const int row = table->rowCount();
    table->addWidget(name, row, 0);
    table->addWidget(gauge, row, 1);
    table->addWidget(value, row, 2, Qt::AlignRight);
    QObject::connect(&exact, &ExactSession::changed, gauge, [=, &exact] {
        const bool isOfS = figure == &ExactFigures::iXSY || figure == &ExactFigures::iST;
        const bool isKnown = !exact.played().empty() && !(isOfS && exact.problem().objective.isBottleneck);
        const ExactFigures figures = isKnown ? exact.played().back().figures : ExactFigures();
        const double full = std::max(figures.hX, figures.hY);
        gauge->setShare(figures.*figure / full);
        gauge->setMark((ideal == nullptr ? 0 : figures.*ideal) / full);
        value->setText(isKnown ? formatNumber(inUnits(figures.*figure), 3) : "–");
    });
}

QString summaryOfSearch(const ExactFigures& figures, const StartTally& starts) {
    constexpr double negligible = 0.005; // nats
    const double lost = figures.iXY - figures.iTY;
    QStringList sentences{lost < negligible ? QObject::tr("t keeps all that x tells of the label.")
                                            : QObject::tr("t gives up %1 of the label.").arg(formatInformation(lost))};
    if (starts.bestCount == 1) {
        sentences << QObject::tr("This is the best of %1 starts, and no other did as well.").arg(starts.count);
    } else if (starts.mostIXT - starts.leastIXT > 10 * negligible) {
        sentences << QObject::tr("The best %1 of %2 starts tie, with I(X;T) from %3 to %4.")
                         .arg(starts.bestCount)
                         .arg(starts.count)
                         .arg(formatNumber(inUnits(starts.leastIXT)), formatNumber(inUnits(starts.mostIXT)));
    } else {
        sentences
            << QObject::tr("This is the best of %1 starts, and %2 reached it.").arg(starts.count).arg(starts.bestCount);
    }
    return sentences.join(' ');
}

QWidget* buildExactFigures(Card* card, const PanelContext& context) {
    ExactSession& exact = context.state.exact;
    auto* whole = new QWidget;
    auto* table = new QGridLayout(whole);
    table->setContentsMargins({});
    table->setVerticalSpacing(0);
    addFigureRow(table, exact, "I(T;Y)", tColour, &ExactFigures::iTY, &ExactFigures::iXY);
    addFigureRow(table, exact, "I(X;T)", compressionColour, &ExactFigures::iXT, &ExactFigures::hY);
    addFigureRow(table, exact, "I(X;S,Y)", sColour, &ExactFigures::iXSY, &ExactFigures::hX);
    addFigureRow(table, exact, "I(S;T)", criticColour, &ExactFigures::iST, nullptr);
    QLabel* summary = plainLabel();
    summary->setObjectName("exactSummary");
    summary->setProperty("explains", true);
    summary->setWordWrap(true);
    summary->setAlignment(Qt::AlignTop);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    summary->setMinimumHeight(3 * summary->fontMetrics().lineSpacing());
    card->body()->addWidget(whole, 3);
    card->body()->addWidget(summary, 1);
    QObject::connect(&exact, &ExactSession::changed, summary, [summary, &exact] {
        const std::optional<StartTally> starts = exact.starts();
        summary->setText(starts ? summaryOfSearch(exact.played().back().figures, *starts) : QObject::tr("Searching…"));
    });
    return whole;
}

} // namespace

Panel exactPlanePanel() {
    return {.name = "exact-plane",
            .title = translatable("Exact", "The information plane"),
            .hint = translatable("Exact", "Drag along the curve to choose β."),
            .explanation = translatable(
                "Exact", "The curve is the most that any code can tell of the label, for what it keeps of the "
                         "picture. It joins the best codes that the Blahut-Arimoto iteration finds at 50 values of β. "
                         "Its slope is β. The dot is the present t, and the thin line is the way that it came."),
            .formula = "I(T;Y) ≤ min(I(X;T), I(X;Y))",
            .build = buildExactPlane};
}

Panel exactFiguresPanel() {
    return {.name = "exact-figures",
            .title = translatable("Exact", "The exact figures"),
            .hint = translatable("Exact", "Each is a sum, and no estimate. The marks are the paper's ideal."),
            .explanation = translatable(
                "Exact", "The figures of the present codes are exact. The codes themselves are the best that a "
                         "search finds from several starts, so where few starts agree, a better code may exist.\n"
                         "In the paper's ideal, t keeps all that the pictures tell of the label, and holds no more "
                         "than H(Y). s and the label name the picture, and the two codes share nothing."),
            .formula = "I(A;B) = Σ p(a,b) ln [p(a,b) / (p(a) p(b))]",
            .build = buildExactFigures};
}

} // namespace disenib
