#include "widgets/plots/ChartPlot.h"

#include "widgets/parts/Labels.h"
#include "widgets/parts/Parts.h"
#include "widgets/plots/PlotLayer.h"

// Shows a chart of lines, points and shaded areas.

namespace disenib {
namespace {

QCPRange paddedRange(double low, double high) {
    const double margin = high > low ? 0.04 * (high - low) : 0.5;
    return {low - margin, high + margin};
}

} // namespace

ChartPlot::ChartPlot() {
    setExportSize({640, 440});
    setMinimumSize(160, 70);
    setAutoAddPlottableToLegend(false);
    axisRect()->setMinimumMargins({0, 6, 14, 0});
    putLegendBelow();
    legend->setIconSize(22, 10);
    legend->setIconTextPadding(4);
    legend->setRowSpacing(0);
    new PlotLayer(this, "axes", [this](QCPPainter& painter) {
        paintPlaceholder(painter);
        paintLabels(painter);
    });
    connect(this, &QCustomPlot::beforeReplot, this, &ChartPlot::fitYTitle);
    connect(this, &QCustomPlot::beforeReplot, this, &ChartPlot::fitLegend);
    setChart({});
}

void ChartPlot::setChart(const Chart& chart) {
    if (chart.xTitle != m_chart.xTitle || chart.yTitle != m_chart.yTitle) {
        resetZoom();
    }
    m_chart = chart;
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setVisible(!chart.lines.empty());
    }
    clearPlottables();
    legend->clearItems();
    xAxis->setLabel(chart.xTitle);
    yAxis->setLabel(chart.yTitle);
    if (chart.logarithmicX && xAxis->scaleType() != QCPAxis::stLogarithmic) {
        const QSignalBlocker quiet(xAxis);
        xAxis->setScaleType(QCPAxis::stLogarithmic);
        xAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
    for (Chart::Line& line : m_chart.lines) {
        // QCustomPlot can hang on a point that is not finite.
        line.points.removeIf([](QPointF point) { return !std::isfinite(point.x() + point.y()); });
        addCurve(line);
    }
    if (legend->itemCount() == 0) { // an empty legend would narrow the plot to its own width
        auto* blank = new QCPCurve(xAxis, yAxis);
        blank->setPen(Qt::NoPen);
        blank->addToLegend();
    }
    legend->setVisible(legend->layout() != nullptr);
    applyPalette();
    replot(rpQueuedReplot);
}

void ChartPlot::addCurve(const Chart::Line& line) {
    constexpr int mostLegendEntries = 10;
    constexpr int longestName = 46; // characters
    auto* curve = new QCPCurve(xAxis, yAxis);
    for (const QPointF& point : line.points) {
        curve->addData(point.x(), point.y());
    }
    QPen pen = line.pen;
    pen.setWidthF(pen.widthF() * lineScale());
    curve->setPen(pen);
    curve->setBrush(line.fill.isValid() ? QBrush(line.fill) : QBrush());
    curve->setScatterStyle(
        {line.shape, QPen(pen.color(), 1.5 * lineScale()), pen.color(), line.markSize * lineScale()});
    curve->setName(fontMetrics().elidedText(line.name, Qt::ElideRight, longestName * fontMetrics().averageCharWidth()));
    if (!line.name.isEmpty() && legend->itemCount() < mostLegendEntries) {
        curve->addToLegend();
    }
}

void ChartPlot::hideLegend() {
    plotLayout()->take(legend);
    plotLayout()->simplify();
}

void ChartPlot::setPlaceholder(const QString& text) {
    if (text != m_placeholder) {
        m_placeholder = text;
        replot(rpQueuedReplot);
    }
}

// A title that is longer than the axis keeps only its unit, which follows its last comma.
void ChartPlot::fitYTitle() {
    static const QRegularExpression comma("[,，] ?");
    const int titleLength = QFontMetrics(yAxis->labelFont()).horizontalAdvance(m_chart.yTitle);
    const int axisLength = height() - 4 * fontMetrics().height();
    const bool fits = !isVisible() || titleLength < axisLength;
    yAxis->setLabel(fits ? m_chart.yTitle : m_chart.yTitle.section(comma, -1));
}

void ChartPlot::fitLegend() {
    constexpr int iconWidth = 36; // with the gaps round it
    const QFontMetrics metrics(legend->font());
    int widestName = 1;
    for (int index = 0; index < plottableCount(); ++index) {
        widestName = std::max(widestName, metrics.horizontalAdvance(plottable(index)->name()));
    }
    legend->setWrap(std::max(1, (width() - 10) / (widestName + iconWidth)));
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst); // rearranges the entries
}

QRectF ChartPlot::wantedView() const {
    if (!m_chart.view.isNull()) {
        return m_chart.view;
    }
    QPolygonF points;
    for (const Chart::Line& line : m_chart.lines) {
        points << line.points;
    }
    if (points.empty()) {
        return {1, 0, 1, 1}; // a logarithmic axis cannot start at 0
    }
    return points.boundingRect();
}

void ChartPlot::fitView() {
    constexpr double logarithmicMargin = 1.6;
    const QRectF view = wantedView();
    if (m_chart.logarithmicX) {
        xAxis->setRange(QCPRange(view.left() / logarithmicMargin, view.right() * logarithmicMargin));
    } else {
        xAxis->setRange(paddedRange(view.left(), view.right()));
    }
    yAxis->setRange(paddedRange(view.top(), view.bottom()));
}

void ChartPlot::paintPlaceholder(QCPPainter& painter) const {
    if (m_chart.lines.empty()) {
        painter.setFont(font());
        painter.setPen(mutedText(palette()));
        painter.drawText(axisRect()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    }
}

void ChartPlot::paintLabels(QCPPainter& painter) const {
    QList<QRectF> taken; // no label may cover a marked point
    for (const Chart::Line& line : m_chart.lines) {
        if (line.shape == QCPScatterStyle::ssNone) {
            continue;
        }
        for (const QPointF& point : line.points) {
            taken << QRectF(pixelOf(point) - QPointF(4, 4), QSizeF(8, 8));
        }
    }

    painter.setFont(legend->font());
    const double clearance = 6 * lineScale();
    for (const Chart::Line& line : m_chart.lines) {
        const qsizetype count = std::min(line.labels.size(), line.points.size());
        for (qsizetype index = 0; index < count; ++index) {
            placeLabel(painter, line.labels[index], pixelOf(line.points[index]), clearance, taken);
        }
    }
}

// Describes the nearest point within reach. The outlines of shaded areas do not count.
QString ChartPlot::tipAt(QPointF pixel) const {
    double reach = 16; // pixels
    QString tip;
    for (const Chart::Line& line : m_chart.lines) {
        if (line.fill.isValid()) {
            continue;
        }
        for (qsizetype index = 0; index < line.points.size(); ++index) {
            const QPointF point = line.points[index];
            const double distance = QLineF(pixel, pixelOf(point)).length();
            if (distance <= reach) {
                reach = distance;
                const QStringList lines{line.name + ' ' + line.labels.value(index),
                                        tr("%1: %2").arg(m_chart.xTitle, locale().toString(point.x(), 'g', 5)),
                                        tr("%1: %2").arg(m_chart.yTitle, locale().toString(point.y(), 'g', 4))};
                tip = lines.join('\n').trimmed();
            }
        }
    }
    return tip;
}

bool ChartPlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return Plot::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

} // namespace disenib
