#include "widgets/ChartPlot.h"

#include "widgets/Card.h"
#include "widgets/PlotLayer.h"

namespace disenib {
namespace {

constexpr int mostLegendEntries = 10;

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
    new PlotLayer(this, "axes", [this](QCPPainter& painter) { paintLabels(painter); });
    connect(this, &QCustomPlot::beforeReplot, this, &ChartPlot::fitLabels);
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
        line.points.removeIf([](QPointF point) { return !std::isfinite(point.x() + point.y()); }); // or it may hang
        auto* curve = new QCPCurve(xAxis, yAxis);
        for (const QPointF& point : line.points) {
            curve->addData(point.x(), point.y());
        }
        QPen pen = line.pen;
        pen.setWidthF(pen.widthF() * lineScale());
        curve->setPen(pen);
        curve->setBrush(line.fill.isValid() ? QBrush(line.fill) : QBrush());
        curve->setScatterStyle({line.shape, QPen(pen.color(), 1.5 * lineScale()), pen.color(), 7 * lineScale()});
        curve->setName(fontMetrics().elidedText(line.name, Qt::ElideMiddle, 40 * fontMetrics().averageCharWidth()));
        if (!line.name.isEmpty() && legend->itemCount() < mostLegendEntries) {
            curve->addToLegend();
        }
    }
    if (legend->itemCount() == 0) { // an empty legend would narrow the plot to its own width
        auto* blank = new QCPCurve(xAxis, yAxis);
        blank->setPen(Qt::NoPen);
        blank->addToLegend();
    }
    legend->setVisible(true);
    applyPalette();
    replot(rpQueuedReplot);
}

void ChartPlot::setPlaceholder(const QString& text) {
    if (std::exchange(m_placeholder, text) != text) {
        replot(rpQueuedReplot);
    }
}

void ChartPlot::fitLabels() {
    // A title that is longer than a low plot's axis keeps only its unit.
    const bool fits = !isVisible() || QFontMetrics(yAxis->labelFont()).horizontalAdvance(m_chart.yTitle) <
                                          height() - 4 * fontMetrics().height();
    yAxis->setLabel(fits ? m_chart.yTitle : m_chart.yTitle.section(QRegularExpression("[,，] ?"), -1));
    int widest = 1;
    for (int index = 0; index < plottableCount(); ++index) {
        widest = std::max(widest, QFontMetrics(legend->font()).horizontalAdvance(plottable(index)->name()));
    }
    legend->setWrap(std::max(1, (width() - 10) / (widest + 36)));
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
}

void ChartPlot::fitView() {
    QPolygonF all;
    std::ranges::for_each(m_chart.lines, [&](const Chart::Line& line) { all << line.points; });
    const QRectF view = !m_chart.view.isNull() ? m_chart.view : all.empty() ? QRectF(1, 0, 1, 1) : all.boundingRect();
    const auto padded = [](double low, double high) {
        const double margin = high > low ? 0.04 * (high - low) : 0.5;
        return QCPRange(low - margin, high + margin);
    };
    xAxis->setRange(m_chart.logarithmicX ? QCPRange(view.left() / 1.6, view.right() * 1.6)
                                         : padded(view.left(), view.right()));
    yAxis->setRange(padded(view.top(), view.bottom()));
}

QPointF ChartPlot::pixelOf(QPointF point) const {
    return {xAxis->coordToPixel(point.x()), yAxis->coordToPixel(point.y())};
}

void ChartPlot::paintLabels(QCPPainter& painter) const {
    if (m_chart.lines.empty()) {
        painter.setFont(font());
        painter.setPen(mutedText(palette()));
        painter.drawText(axisRect()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    }
    painter.setFont(legend->font());
    painter.setPen(palette().color(QPalette::Text));
    const double clearance = 6 * lineScale();
    QList<QRectF> taken;
    for (const Chart::Line& line : m_chart.lines) {
        for (qsizetype index = 0; line.shape != QCPScatterStyle::ssNone && index < line.points.size(); ++index) {
            taken << QRectF(pixelOf(line.points[index]) - QPointF(4, 4), QSizeF(8, 8));
        }
    }
    for (const Chart::Line& line : m_chart.lines) {
        for (qsizetype index = 0; index < std::min(line.labels.size(), line.points.size()); ++index) {
            placeLabel(painter, line.labels[index], pixelOf(line.points[index]), clearance, taken);
        }
    }
}

bool ChartPlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return Plot::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    double reach = 16;
    QString tip;
    for (const Chart::Line& line : m_chart.lines) {
        for (qsizetype index = 0; !line.fill.isValid() && index < line.points.size(); ++index) {
            const QPointF point = line.points[index];
            if (const double distance = QLineF(help->pos(), pixelOf(point)).length(); distance <= reach) {
                reach = distance;
                tip = QStringList{line.name + ' ' + line.labels.value(index),
                                  tr("%1: %2").arg(m_chart.xTitle, locale().toString(point.x(), 'g', 5)),
                                  tr("%1: %2").arg(m_chart.yTitle, locale().toString(point.y(), 'g', 4))}
                          .join('\n')
                          .trimmed();
            }
        }
    }
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

} // namespace disenib
