#include "widgets/plots/LivePlot.h"

#include "widgets/parts/Parts.h"

// A plot of curves that grow during training.

namespace disenib {
namespace {

void moveVerticalLine(QCPItemStraightLine* line, double x) {
    line->point1->setCoords(x, 0);
    line->point2->setCoords(x, 1);
}

// QCustomPlot can hang on infinities. It draws a NaN as a gap.
void setFiniteData(QCPGraph* graph, const QVector<double>& x, QVector<double> y) {
    for (double& value : y) {
        if (!std::isfinite(value)) {
            value = qQNaN();
        }
    }
    graph->setData(x, y, /*alreadySorted=*/true);
}

QVector<double> keysOf(const QCPGraph* graph) {
    QVector<double> keys;
    for (const QCPGraphData& point : *graph->data()) {
        keys << point.key;
    }
    return keys;
}

// The graph must not be empty.
QCPGraphData nearestPoint(const QCPGraph* graph, double x) {
    const auto isNearer = [x](const QCPGraphData& a, const QCPGraphData& b) {
        return std::abs(a.key - x) < std::abs(b.key - x);
    };
    return *std::min_element(graph->data()->constBegin(), graph->data()->constEnd(), isNearer);
}

// A little under half a line, so that labels may stand close.
double halfLabelHeight(const QCPItemText* label) {
    return 0.45 * QFontMetrics(label->font()).height();
}

} // namespace

LivePlot::LivePlot(const QString& xTitle, const QString& yTitle, int decimals) : m_decimals(decimals) {
    xAxis->setLabel(xTitle);
    yAxis->setLabel(yTitle);
    yAxis->ticker()->setTickCount(4);
    m_cursor->setVisible(false);
    buildReadOut();
    m_gapFloor->setPen(Qt::NoPen);
    buildGapText();

    connect(this, &QCustomPlot::beforeReplot, this, &LivePlot::writeLabels);
    connect(this, &QCustomPlot::afterLayout, this, &LivePlot::placeLabels);
    connect(this, &QCustomPlot::afterLayout, this, &LivePlot::updateReadOut);
    applyPalette();
}

void LivePlot::buildReadOut() {
    m_readOut->setLayer("overlay");
    m_readOut->setFont(legend->font());
    m_readOut->setPadding({5, 2, 5, 2});
    m_readOut->setTextAlignment(Qt::AlignLeft);
    m_readOut->setClipToAxisRect(false);
    m_readOut->position->setType(QCPItemPosition::ptAbsolute);
}

void LivePlot::buildGapText() {
    m_gapText->setFont(legend->font());
    m_gapText->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_gapText->setPadding({4, 0, 0, 0});
    m_gapText->setVisible(false);
}

QCPItemStraightLine* LivePlot::addVerticalLine() {
    auto* line = new QCPItemStraightLine(this);
    line->setAntialiased(false);
    return line;
}

int LivePlot::addSeries(const QString& name, const QPen& pen) {
    const QColor colour = pen.color();

    QCPGraph* ghost = addGraph();
    ghost->setPen(QPen(withAlpha(colour, 0.3F), pen.widthF(), pen.style()));

    auto* label = new QCPItemText(this);
    label->setColor(withAlpha(colour, std::max(colour.alphaF(), 0.8F)));
    label->setClipToAxisRect(false);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label->position->setType(QCPItemPosition::ptAbsolute);

    QCPGraph* curve = addGraph();
    curve->setName(name);
    curve->setPen(QPen(colour, pen.widthF() * lineScale(), pen.style()));

    QCPGraph* finalPoint = addGraph();
    finalPoint->setScatterStyle({QCPScatterStyle::ssDiamond, colour, colour, (4 + 2.5 * pen.widthF()) * lineScale()});

    QCPGraph* upperBound = addGraph();
    upperBound->setPen(Qt::NoPen);
    upperBound->setBrush(withAlpha(colour, 0.2F));
    upperBound->setChannelFillGraph(curve);

    m_series.append({ghost, label, curve, finalPoint, upperBound});
    applyPalette();
    return static_cast<int>(m_series.size()) - 1;
}

void LivePlot::setSeries(int series, const QVector<double>& x, const QVector<double>& y) {
    QCPGraph* curve = m_series[series].curve;
    setFiniteData(curve, x, y);
    const bool isOnePoint = x.size() == 1; // which no line would show
    curve->setScatterStyle({isOnePoint ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 8 * lineScale()});
    writeLabels(); // an exported figure is painted with no replot
}

void LivePlot::setFinalPoint(int series, double x, double y) {
    QCPGraph* point = m_series[series].finalPoint;
    point->data()->clear();
    if (std::isfinite(y)) {
        point->addData(x, y);
    }
    writeLabels();
}

double LivePlot::lastValue(int index) const {
    for (const QCPGraph* values : {m_series[index].finalPoint, m_series[index].curve}) {
        if (values->dataCount() > 0) {
            return values->dataMainValue(values->dataCount() - 1);
        }
    }
    return qQNaN();
}

void LivePlot::shadeDownTo(int series, const QVector<double>& y, const QColor& colour, const QString& name) {
    constexpr double leastNamedGap = 3;  // in the y axis's unit
    constexpr double depthOfName = 0.35; // a share of the gap
    QCPGraph* top = m_series[series].curve;
    QCPGraph* bottom = m_gapFloor;
    setFiniteData(bottom, keysOf(top), y);
    top->setBrush(withAlpha(colour, 0.18F));
    top->setChannelFillGraph(bottom);

    // The name runs to the right, so it starts in the left half of the plot.
    const int count = std::min(top->dataCount(), bottom->dataCount());
    int countInLeftHalf = 0;
    while (countInLeftHalf < count && top->dataMainKey(countInLeftHalf) < m_extent.x() / 2) {
        ++countInLeftHalf;
    }

    double widestGap = 0;
    QPointF place;
    for (int point = 0; point < countInLeftHalf; ++point) {
        const double gap = top->dataMainValue(point) - bottom->dataMainValue(point);
        if (gap > widestGap) {
            widestGap = gap;
            place = {top->dataMainKey(point), top->dataMainValue(point) - depthOfName * gap};
        }
    }
    // Where the upper curve soon falls, the name stands to the right of it.
    for (int point = 0; point < countInLeftHalf; ++point) {
        if (top->dataMainKey(point) > place.x() && top->dataMainValue(point) < place.y()) {
            place.setX(top->dataMainKey(point));
            break;
        }
    }
    m_gapText->position->setCoords(place);
    m_gapText->setText(name);
    m_gapText->setColor(colour);
    m_gapText->setVisible(widestGap > leastNamedGap);
}

void LivePlot::setUpperBound(int series, const QVector<double>& y, double last) {
    Series& entry = m_series[series];
    setFiniteData(entry.upperBound, y.empty() ? QVector<double>() : keysOf(entry.curve), y);
    entry.lastUpperBound = last;
    writeLabels();
}

void LivePlot::setGhost(int series, const QVector<double>& x, const QVector<double>& y) {
    setFiniteData(m_series[series].ghost, x, y);
}

void LivePlot::setMarks(const QList<Mark>& marks) {
    constexpr int rows = 4; // labels take turns in them, so that neighbours do not overprint
    m_marks = marks;
    for (QCPAbstractItem* item : m_markItems) {
        removeItem(item);
    }
    m_markItems.clear();
    for (int index = 0; index < marks.size(); ++index) {
        addMark(marks[index], index % rows);
    }
}

void LivePlot::addMark(const Mark& mark, int row) {
    constexpr double firstRow = 0.3; // shares of the plot's height
    constexpr double rowHeight = 0.13;
    QCPItemStraightLine* line = addVerticalLine();
    line->setPen(QPen(mutedText(palette()), 1, Qt::DotLine));
    moveVerticalLine(line, mark.x);

    auto* label = new QCPItemText(this);
    label->setText(mark.label);
    label->setFont(legend->font());
    label->setColor(palette().color(QPalette::Text));
    label->setBrush(legend->brush());
    label->setPadding({2, 0, 2, 0});
    const Qt::Alignment inwards = mark.x < m_extent.x() / 2 ? Qt::AlignLeft : Qt::AlignRight;
    label->setPositionAlignment(inwards | Qt::AlignTop);
    label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(mark.x, firstRow + rowHeight * row);
    m_markItems << line << label;
}

void LivePlot::setCursorAt(std::optional<double> x) {
    m_cursor->setVisible(x.has_value());
    moveVerticalLine(m_cursor, x.value_or(0));
}

void LivePlot::setExtent(double xEnd, double yEnd) {
    m_extent = {xEnd, yEnd};
}

void LivePlot::fitView() {
    QCPRange values(0, m_extent.y());
    for (const Series& entry : m_series) {
        for (const QCPGraph* drawn : {entry.ghost, entry.curve, entry.finalPoint}) {
            bool found = false;
            const QCPRange range = drawn->getValueRange(found);
            if (found) {
                values.expand(range);
            }
        }
    }
    xAxis->setRange(0, 1.03 * m_extent.x());
    yAxis->setRange(values.lower - 0.02 * values.size(), values.upper + 0.06 * values.size());
}

// A curve with a last value is labelled with it, in the right margin. The first curve's label stands out.
void LivePlot::writeLabels() {
    int widestLabel = 0;
    for (int index = 0; index < m_series.size(); ++index) {
        const double last = lastValue(index);
        QCPItemText* label = m_series[index].label;
        label->setVisible(!std::isnan(last));
        if (!label->visible()) {
            continue;
        }
        QFont type = legend->font();
        type.setBold(index == 0);
        if (index == 0) {
            type.setPointSizeF(type.pointSizeF() * 1.25);
        }
        label->setFont(type);
        const double upper = m_series[index].lastUpperBound;
        const QString range = locale().toString(last, 'f', 1) + "–" + locale().toString(upper, 'f', 1);
        label->setText(series(index)->name() + ' ' +
                       (std::isnan(upper) ? locale().toString(last, 'f', m_decimals) : range));
        widestLabel = std::max(widestLabel, QFontMetrics(type).horizontalAdvance(label->text()));
    }
    axisRect()->setMinimumMargins({0, 4, widestLabel + 10, 0});
}

// Each label stands at the height of its curve's end, as far as its neighbours and the plot's edges allow.
void LivePlot::placeLabels() {
    std::multimap<double, QCPItemText*> topToBottom;
    for (int index = 0; index < m_series.size(); ++index) {
        if (m_series[index].label->visible()) {
            topToBottom.emplace(yAxis->coordToPixel(lastValue(index)), m_series[index].label);
        }
    }
    const double x = axisRect()->right() + 5;

    // Push each label down until it clears the one above.
    double top = 0;
    for (const auto& [wanted, label] : topToBottom) {
        const double y = std::max(wanted, top + halfLabelHeight(label));
        label->position->setCoords(x, y);
        top = y + halfLabelHeight(label);
    }

    // Push them back up where they reach the label of the x axis's last tick.
    double bottom = std::min(height(), axisRect()->bottom() + fontMetrics().height() / 3);
    for (auto entry = topToBottom.rbegin(); entry != topToBottom.rend(); ++entry) {
        QCPItemText* label = entry->second;
        const double y = std::min(label->position->value(), bottom - halfLabelHeight(label));
        label->position->setCoords(x, y);
        bottom = y - halfLabelHeight(label);
    }
}

// The value of each curve at `x`, and the details of the marks near `pixel`.
QString LivePlot::readOutText(double x, int pixel) const {
    constexpr int reachOfMarks = 8; // pixels
    QStringList lines{tr("%1 %2").arg(xAxis->label(), locale().toString(x, 'f', 0))};
    for (const Series& entry : m_series) {
        if (entry.curve->dataCount() == 0) {
            continue;
        }
        const double value = nearestPoint(entry.curve, x).value;
        if (!std::isnan(value)) {
            lines << tr("%1: %2").arg(entry.curve->name(), locale().toString(value, 'f', m_decimals));
        }
    }
    for (const Mark& mark : m_marks) {
        if (std::abs(xAxis->coordToPixel(mark.x) - pixel) < reachOfMarks) {
            lines << mark.detail;
        }
    }
    return lines.join('\n');
}

void LivePlot::updateReadOut() {
    const bool isShown = m_hoverPixel && !m_series.empty() && series(0)->dataCount() > 0;
    m_readOut->setVisible(isShown);
    m_hoverLine->setVisible(isShown);
    if (!isShown) {
        return;
    }
    const int pixel = m_hoverPixel.value_or(0);
    const double x = nearestPoint(series(0), xAxis->pixelToCoord(pixel)).key;
    moveVerticalLine(m_hoverLine, x);
    m_readOut->setText(readOutText(x, pixel));

    constexpr int distance = 10; // from the pointer, towards the middle of the plot
    if (pixel > width() / 2) {
        m_readOut->setPositionAlignment(Qt::AlignVCenter | Qt::AlignRight);
        m_readOut->position->setCoords(pixel - distance, axisRect()->center().y());
    } else {
        m_readOut->setPositionAlignment(Qt::AlignVCenter | Qt::AlignLeft);
        m_readOut->position->setCoords(pixel + distance, axisRect()->center().y());
    }
}

void LivePlot::mouseMoveEvent(QMouseEvent* event) {
    QCustomPlot::mouseMoveEvent(event);
    if (axisRect()->rect().contains(event->pos())) {
        m_hoverPixel = event->pos().x();
    } else {
        m_hoverPixel.reset();
    }
    replot(rpQueuedReplot);
}

void LivePlot::leaveEvent(QEvent* /*event*/) {
    m_hoverPixel.reset();
    replot(rpQueuedReplot);
}

void LivePlot::applyPalette() {
    Plot::applyPalette();
    const QColor text = palette().color(QPalette::Text);
    const QColor muted = mutedText(palette());
    m_cursor->setPen(QPen(text, 2));
    m_hoverLine->setPen(muted);
    m_readOut->setColor(text);
    m_readOut->setBrush(palette().base());
    m_readOut->setPen(muted);
    setMarks(m_marks); // makes them anew in these colours
}

} // namespace disenib
