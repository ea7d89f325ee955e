#include "widgets/LivePlot.h"

#include "widgets/Card.h"

namespace disenib {
namespace {

void moveTo(QCPItemStraightLine* line, double x) {
    line->point1->setCoords(x, 0);
    line->point2->setCoords(x, 1);
}

// QCustomPlot can hang on infinities. It draws a NaN as a gap.
void setFiniteData(QCPGraph* graph, const QVector<double>& x, QVector<double> y) {
    for (double& value : y) {
        value = std::isfinite(value) ? value : qQNaN();
    }
    graph->setData(x, y, true);
}

QCPGraphData nearest(const QCPGraph* graph, double x) {
    return *std::min_element(graph->data()->constBegin(), graph->data()->constEnd(),
                             [&](const auto& a, const auto& b) { return std::abs(a.key - x) < std::abs(b.key - x); });
}

} // namespace

LivePlot::LivePlot(const QString& xTitle, const QString& yTitle, int decimals)
    : m_decimals(decimals), m_cursor(addVerticalLine()), m_hoverLine(addVerticalLine()),
      m_readOut(new QCPItemText(this)), m_doubtfulArea(new QCPItemRect(this)), m_doubtfulText(new QCPItemText(this)) {
    xAxis->setLabel(xTitle);
    yAxis->setLabel(yTitle);

    yAxis->ticker()->setTickCount(4);

    m_cursor->setVisible(false);
    m_readOut->setLayer("overlay");
    m_readOut->setFont(legend->font());
    m_readOut->setPadding({5, 2, 5, 2});
    m_readOut->setTextAlignment(Qt::AlignLeft);
    m_readOut->setClipToAxisRect(false);
    m_readOut->position->setType(QCPItemPosition::ptAbsolute);

    m_doubtfulArea->setLayer("grid");
    m_doubtfulArea->setPen(Qt::NoPen);
    m_doubtfulArea->setBrush(withAlpha(Qt::gray, 0.1F));
    m_doubtfulArea->topLeft->setType(QCPItemPosition::ptAxisRectRatio);
    m_doubtfulArea->topLeft->setCoords(0, 0);
    m_doubtfulArea->bottomRight->setTypeX(QCPItemPosition::ptAxisRectRatio);
    m_doubtfulText->position->setParentAnchor(m_doubtfulArea->top);
    m_doubtfulText->setPositionAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_doubtfulText->setFont(legend->font());
    setDoubtfulAbove(qQNaN(), {});
    m_gapText->setFont(legend->font());
    m_gapText->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_gapText->setPadding({4, 0, 0, 0});
    m_gapText->setVisible(false);

    connect(this, &QCustomPlot::beforeReplot, this, &LivePlot::writeLabels);
    connect(this, &QCustomPlot::afterLayout, this, &LivePlot::placeLabels);
    connect(this, &QCustomPlot::afterLayout, this, &LivePlot::updateReadOut);
    applyPalette();
}

QCPItemStraightLine* LivePlot::addVerticalLine() {
    auto* line = new QCPItemStraightLine(this);
    line->setAntialiased(false);
    return line;
}

int LivePlot::addSeries(const QString& name, const QPen& pen) {
    QCPGraph* ghost = addGraph();
    ghost->setPen(QPen(withAlpha(pen.color(), 0.3F), pen.widthF(), pen.style()));
    QCPItemText* label = m_labels.emplaceBack(new QCPItemText(this));
    label->setColor(withAlpha(pen.color(), std::max(pen.color().alphaF(), 0.8F)));
    label->setClipToAxisRect(false);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label->position->setType(QCPItemPosition::ptAbsolute);
    QCPGraph* curve = addGraph();
    curve->setName(name);
    curve->setPen(QPen(pen.color(), pen.widthF() * lineScale(), pen.style()));
    addGraph()->setScatterStyle(
        {QCPScatterStyle::ssDiamond, pen.color(), pen.color(), (4 + 2.5 * pen.widthF()) * lineScale()});
    applyPalette();
    return graphCount() / graphsInASeries - 1;
}

void LivePlot::setSeries(int series, const QVector<double>& x, const QVector<double>& y) {
    QCPGraph* curve = this->series(series);
    setFiniteData(curve, x, y);
    curve->setScatterStyle({x.size() == 1 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 8 * lineScale()});
    writeLabels(); // a figure is painted with no replot
}

void LivePlot::setFinalPoint(int series, double x, double y) {
    const qsizetype count = std::isfinite(y) ? 1 : 0;
    graph(graphsInASeries * series + 2)->setData(QVector<double>(count, x), QVector<double>(count, y));
    writeLabels();
}

double LivePlot::lastValue(int index) const {
    for (const QCPGraph* values : {graph(graphsInASeries * index + 2), series(index)}) {
        if (!values->data()->isEmpty()) {
            return (values->data()->constEnd() - 1)->value;
        }
    }
    return qQNaN();
}

void LivePlot::shadeBetween(int upper, int lower, const QColor& colour, const QString& name) {
    constexpr double leastNamedGap = 3;
    series(upper)->setBrush(withAlpha(colour, 0.18F));
    series(upper)->setChannelFillGraph(series(lower));
    const QCPGraph* top = series(upper);
    const int count = std::min(top->dataCount(), series(lower)->dataCount());
    double widest = 0;
    QPointF place;
    for (int point = 0; point < count && 2 * top->dataMainKey(point) < m_extent.x(); ++point) {
        const double gap = top->dataMainValue(point) - series(lower)->dataMainValue(point);
        if (gap > widest) {
            widest = gap;
            place = {top->dataMainKey(point), top->dataMainValue(point) - 0.35 * gap};
        }
    }
    // Where the upper curve soon falls, the name stands to the right of it.
    for (int point = 0; point < count && 2 * top->dataMainKey(point) < m_extent.x(); ++point) {
        if (top->dataMainKey(point) > place.x() && top->dataMainValue(point) < place.y()) {
            place.setX(top->dataMainKey(point));
            break;
        }
    }
    m_gapText->position->setCoords(place);
    m_gapText->setText(name);
    m_gapText->setColor(colour);
    m_gapText->setVisible(widest > leastNamedGap);
}

void LivePlot::setDoubtfulAbove(double y, const QString& text) {
    m_doubtfulArea->setVisible(!std::isnan(y));
    m_doubtfulArea->bottomRight->setCoords(1, std::isnan(y) ? 0 : y);
    m_doubtfulText->setVisible(!std::isnan(y));
    m_doubtfulText->setText(text);
}

void LivePlot::setGhost(int series, const QVector<double>& x, const QVector<double>& y) {
    setFiniteData(graph(graphsInASeries * series), x, y);
}

void LivePlot::setMarks(const QList<Mark>& marks) {
    m_marks = marks;
    for (QCPAbstractItem* item : std::exchange(m_markItems, {})) {
        removeItem(item);
    }
    for (const Mark& mark : marks) {
        QCPItemStraightLine* line = addVerticalLine();
        line->setPen(QPen(mutedText(palette()), 1, Qt::DotLine));
        moveTo(line, mark.x);
        auto* label = new QCPItemText(this);
        label->setText(mark.label);
        label->setFont(legend->font());
        label->setColor(palette().color(QPalette::Text));
        label->setBrush(legend->brush());
        label->setPadding({2, 0, 2, 0});
        label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        const Qt::Alignment inwards = 2 * mark.x < m_extent.x() ? Qt::AlignLeft : Qt::AlignRight;
        label->setPositionAlignment(inwards | Qt::AlignTop);
        const double row =
            0.13 * static_cast<double>(m_markItems.size() / 2 % 4); // so that neighbours do not overprint
        label->position->setCoords(mark.x, 0.3 + row);
        m_markItems << line << label;
    }
}

void LivePlot::setCursorAt(std::optional<double> x) {
    m_cursor->setVisible(x.has_value());
    moveTo(m_cursor, x.value_or(0));
}

void LivePlot::setExtent(double xEnd, double yEnd) {
    m_extent = {xEnd, yEnd};
}

void LivePlot::fitView() {
    QCPRange values(0, m_extent.y());
    for (int index = 0; index < graphCount(); ++index) {
        bool found = false;
        const QCPRange range = graph(index)->getValueRange(found);
        values.expand(found ? range : values);
    }
    xAxis->setRange(0, 1.03 * m_extent.x());
    yAxis->setRange(values.lower - 0.02 * values.size(), values.upper + 0.06 * values.size());
}

// A curve with a last value is labelled with it, in the right margin.
void LivePlot::writeLabels() {
    int room = 0;
    for (int index = 0; index < m_labels.size(); ++index) {
        const QCPGraph* curve = series(index);
        const double last = lastValue(index);
        QCPItemText* label = m_labels[index];
        label->setVisible(!std::isnan(last));
        if (label->visible()) {
            label->setText(curve->name() + ' ' + locale().toString(last, 'f', m_decimals));
            QFont type = legend->font();
            type.setBold(index == 0);
            type.setPointSizeF(type.pointSizeF() * (index == 0 ? 1.25 : 1));
            label->setFont(type);
            room = std::max(room, QFontMetrics(type).horizontalAdvance(label->text()));
        }
    }
    axisRect()->setMinimumMargins({0, 4, room + 10, 0});
}

// Each label stands at the height of its curve's end, as far as its neighbours and the plot's edges allow.
void LivePlot::placeLabels() {
    std::multimap<double, QCPItemText*> byHeight;
    for (int index = 0; index < m_labels.size(); ++index) {
        if (m_labels[index]->visible()) {
            byHeight.emplace(yAxis->coordToPixel(lastValue(index)), m_labels[index]);
        }
    }
    const auto halfOf = [](const QCPItemText* label) { return 0.45 * QFontMetrics(label->font()).height(); };
    double edge = 0;
    for (const auto& [y, label] : byHeight) {
        label->position->setCoords(axisRect()->right() + 5, std::max(y, edge + halfOf(label)));
        edge = label->position->value() + halfOf(label);
    }
    edge = std::min(height(), axisRect()->bottom() + fontMetrics().height() / 3); // clear of the last tick's label
    for (auto entry = byHeight.rbegin(); entry != byHeight.rend(); ++entry) {
        QCPItemText* label = entry->second;
        label->position->setCoords(label->position->key(), std::min(label->position->value(), edge - halfOf(label)));
        edge = label->position->value() - halfOf(label);
    }
}

void LivePlot::updateReadOut() {
    const bool shown = m_hoverPixel && graphCount() > 0 && !series(0)->data()->isEmpty();
    m_readOut->setVisible(shown);
    m_hoverLine->setVisible(shown);
    if (!shown) {
        return;
    }
    const double x = nearest(series(0), xAxis->pixelToCoord(*m_hoverPixel)).key;
    QStringList lines{tr("%1 %2").arg(xAxis->label(), locale().toString(x, 'f', 0))};
    for (int index = 0; index < m_labels.size(); ++index) {
        if (!series(index)->data()->isEmpty() && !std::isnan(nearest(series(index), x).value)) {
            const double value = nearest(series(index), x).value;
            lines << tr("%1: %2").arg(series(index)->name(), locale().toString(value, 'f', m_decimals));
        }
    }
    for (const Mark& mark : m_marks) {
        if (std::abs(xAxis->coordToPixel(mark.x) - *m_hoverPixel) < 8) {
            lines << mark.detail;
        }
    }
    moveTo(m_hoverLine, x);
    const bool onTheLeft = *m_hoverPixel > width() / 2;
    m_readOut->setText(lines.join('\n'));
    m_readOut->setPositionAlignment(Qt::AlignVCenter | (onTheLeft ? Qt::AlignRight : Qt::AlignLeft));
    m_readOut->position->setCoords(*m_hoverPixel + (onTheLeft ? -10 : 10), axisRect()->center().y());
}

void LivePlot::mouseMoveEvent(QMouseEvent* event) {
    QCustomPlot::mouseMoveEvent(event);
    m_hoverPixel = axisRect()->rect().contains(event->pos()) ? std::optional(event->pos().x()) : std::nullopt;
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
    m_doubtfulText->setColor(muted);
    m_readOut->setColor(text);
    m_readOut->setBrush(palette().base());
    m_readOut->setPen(muted);
    setMarks(QList(m_marks));
}

} // namespace disenib
