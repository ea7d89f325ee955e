#include "widgets/plots/ScatterPlot.h"

#include "widgets/parts/Events.h"
#include "widgets/parts/Parts.h"
#include "widgets/plots/PlotLayer.h"

// A scatter plot's points, view and input. ScatterPlotPainting.cpp paints it.

namespace disenib {
namespace {

// The value that the given share of `values` lies below, or 0 if there are none. It reorders them.
double quantileOf(std::vector<double>& values, double share) {
    if (values.empty()) {
        return 0;
    }
    const auto ranked = values.begin() + qRound(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, ranked);
    return *ranked;
}

double coordinateInView(const QCPAxis* axis, double pixel) {
    return std::clamp(axis->pixelToCoord(pixel), axis->range().lower, axis->range().upper);
}

} // namespace

QCPScatterStyle ScatterPlot::Group::style(double pixels) const {
    return {shape, QPen(colour, 1), withAlpha(colour, 0.6F), pixels};
}

ScatterPlot::ScatterPlot() {
    setExportSize({640, 660});
    setFocusPolicy(Qt::StrongFocus);
    axisRect()->setMinimumMargins({42, 4, 6, 0});
    putLegendBelow();
    legend->setIconSize(10, 10);
    legend->setIconTextPadding(3);
    legend->setColumnSpacing(2);
    legend->setRowSpacing(0);
    new PlotLayer(this, "main", [this](QCPPainter& painter) { paintMap(painter); });
    new PlotLayer(this, "overlay", [this](QCPPainter& painter) { paintOverlay(painter); });

    constexpr int frameMilliseconds = 28; // more frames would take their time from training
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMilliseconds);
    connect(&m_frames, &QTimer::timeout, this, &ScatterPlot::showNextFrame);
}

void ScatterPlot::showNextFrame() {
    m_glided = std::min(1.0, static_cast<double>(m_sinceLastPoints.elapsed()) / m_glideMilliseconds);
    if (m_glided == 1) {
        m_frames.stop();
    }
    replot(rpQueuedRefresh);
}

void ScatterPlot::setRings(QSizeF radii, const QString& name) {
    m_ringRadii = radii;
    m_ringName = name;
}

QList<int> ScatterPlot::ringedPoints() const {
    if (m_ringRadii.isEmpty() || m_to.empty()) {
        return {};
    }
    return m_labels.empty() ? QList{0} : m_labels;
}

void ScatterPlot::makeBare() {
    m_isBare = true;
    setInteractions({});
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMargins({});
    axisRect()->setMinimumSize(0, 0);
    axisRect()->insetLayout()->addElement(legend, Qt::AlignTop); // takes it out of the row below
    plotLayout()->simplify();
    legend->setVisible(false);
}

// While new places keep coming, each glide lasts a little past the next, so the points never stand still.
double ScatterPlot::nextGlideMilliseconds() const {
    constexpr double shortestGlide = 280;
    constexpr double longestPause = 2500; // after a longer one, the new places start a movement of their own
    constexpr double overlap = 1.25;
    const double pause = m_sinceLastPoints.isValid() ? static_cast<double>(m_sinceLastPoints.elapsed()) : 0;
    if (pause > longestPause) {
        return 2 * shortestGlide;
    }
    return std::max(overlap * pause, shortestGlide);
}

void ScatterPlot::setPoints(const QList<QPointF>& places) {
    const bool areSamePoints = places.size() == m_to.size();
    if (!areSamePoints) {
        m_hovered = -1;
    }
    const bool glides = isVisible() && areSamePoints && places.size() <= crowd && places != m_to;
    if (glides) {
        for (qsizetype point = 0; point < m_from.size(); ++point) {
            m_from[point] = placeNow(point);
        }
        m_glided = 0;
        m_glideMilliseconds = nextGlideMilliseconds();
        if (!m_frames.isActive()) {
            m_frames.start();
        }
    } else {
        m_from = places;
        m_glided = 1;
        m_frames.stop();
    }
    m_to = places;
    m_sinceLastPoints.start();
    replot(rpQueuedReplot);
}

void ScatterPlot::setGroups(const QList<Group>& groups, const QList<int>& groupOfPoint) {
    m_groupOfPoint = groupOfPoint;
    if (groups != m_groups) {
        m_groups = groups;
        fillLegend();
        applyPalette();
    }
}

// Each entry of the legend is a graph without data.
void ScatterPlot::fillLegend() {
    constexpr int mostEntries = 20;
    constexpr int iconWidth = 18; // with the gaps round it
    clearGraphs();
    int widestName = 1;
    if (m_groups.empty() || m_groups.size() > mostEntries) {
        // An empty legend would narrow the plot to its own width, so it always has an entry.
        QCPGraph* entry = addGraph();
        entry->setName(m_groups.empty() ? QString() : tr("Too many colours to list: hover over a point."));
        entry->setLineStyle(QCPGraph::lsNone);
    } else {
        for (const Group& group : std::as_const(m_groups)) {
            QCPGraph* entry = addGraph();
            entry->setName(fontMetrics().elidedText(group.name, Qt::ElideMiddle, widestGroupName));
            entry->setLineStyle(QCPGraph::lsNone);
            entry->setScatterStyle(group.style(7));
            widestName = std::max(widestName, QFontMetrics(legend->font()).horizontalAdvance(entry->name()));
        }
    }

    int legendWidth = qRound(380 * lineScale());
    if (isVisible()) {
        legendWidth = std::min(legendWidth, width() - 10);
    }
    legend->setWrap(std::max(1, legendWidth / (widestName + iconWidth)));
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst); // rearranges the entries
    legend->setVisible(!m_isBare);
}

void ScatterPlot::setMarker(std::optional<QPointF> place) {
    const bool moves = place != m_marker;
    m_marker = place;
    if (moves) {
        layer("overlay")->replot();
    }
}

void ScatterPlot::setHovered(int point) {
    if (point != m_hovered) {
        m_hovered = point;
        layer("overlay")->replot();
    }
}

void ScatterPlot::setArrow(std::optional<QLineF> arrow) {
    m_arrow = arrow;
    replot(rpQueuedReplot);
}

QPointF ScatterPlot::placeNow(qsizetype point) const {
    if (m_to.size() > crowd) {
        return m_to[point];
    }
    return m_from[point] + m_glided * (m_to[point] - m_from[point]);
}

// It leaves out the outermost few points, which would squeeze the rest into a clump.
QRectF ScatterPlot::boundsToShow() const {
    constexpr double lowShare = 0.003;
    constexpr double highShare = 0.997;
    std::vector<double> xs;
    std::vector<double> ys;
    for (qsizetype point = 0; point < m_to.size(); ++point) {
        const QPointF place = placeNow(point);
        xs.push_back(place.x());
        ys.push_back(place.y());
    }
    QPolygonF corners;
    corners << QPointF(quantileOf(xs, lowShare), quantileOf(ys, lowShare));
    corners << QPointF(quantileOf(xs, highShare), quantileOf(ys, highShare));
    if (m_arrow) {
        corners << m_arrow->p1() << m_arrow->p2();
    }
    for (const int label : ringedPoints()) {
        const QPointF reach(m_ringRadii.width(), m_ringRadii.height());
        corners << placeNow(label) - reach << placeNow(label) + reach;
    }
    return corners.boundingRect();
}

void ScatterPlot::fitView() {
    const QRectF bounds = boundsToShow();
    const int margin = std::min(72, height() / (m_isBare ? 5 : 4)); // of both sides together, for the piles' discs
    const QSizeF room = axisRect()->size().expandedTo(QSize(2 * margin, 2 * margin));

    // Scales are units per pixel. One axis may be stretched against the other, to fill a narrow panel.
    const double mostStretch = m_isBare ? 2.6 : 1.7;
    const double xScale = bounds.width() / (room.width() - margin);
    const double yScale = bounds.height() / (room.height() - margin);
    const double leastScale = std::max({xScale, yScale, 1e-6}) / mostStretch;
    xAxis->setRange(bounds.center().x(), std::max(xScale, leastScale) * room.width(), Qt::AlignCenter);
    yAxis->setRange(bounds.center().y(), std::max(yScale, leastScale) * room.height(), Qt::AlignCenter);
}

// The nearest point within reach, or -1.
int ScatterPlot::pointAt(QPointF pixel) const {
    if (!axisRect()->rect().contains(pixel.toPoint())) {
        return -1;
    }
    int nearest = -1;
    double reach = m_thumbnails ? thumbnailSide * 0.7 : 10;
    for (int point = 0; point < m_to.size(); ++point) {
        const double distance = QLineF(pixel, pixelOf(placeNow(point))).length();
        if (distance < reach) {
            reach = distance;
            nearest = point;
        }
    }
    return nearest;
}

bool ScatterPlot::isOnMarker(QPointF pixel) const {
    return m_marker && QLineF(pixel, pixelOf(*m_marker)).length() < markerRadius + 3;
}

void ScatterPlot::moveMarkerTo(QPointF pixel) {
    emit markerMoved({coordinateInView(xAxis, pixel.x()), coordinateInView(yAxis, pixel.y())});
}

void ScatterPlot::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    m_dragging = event->button() == Qt::LeftButton && isOnMarker(event->position());
    if (!m_dragging) {
        Plot::mousePressEvent(event);
    }
}

void ScatterPlot::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragging) {
        moveMarkerTo(event->position());
        return;
    }
    Plot::mouseMoveEvent(event);
    if (isOnMarker(event->position())) {
        setCursor(Qt::SizeAllCursor);
        setHovered(-1);
        return;
    }
    const int point = event->buttons() == Qt::NoButton ? pointAt(event->position()) : -1;
    setCursor(point >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setHovered(point);
}

void ScatterPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (m_dragging) {
        m_dragging = false;
    } else {
        Plot::mouseReleaseEvent(event);
    }
    const int point = pointAt(event->position());
    if (event->button() == Qt::LeftButton && isClick(m_pressedAt, event->pos()) && point >= 0) {
        emit chosen(point);
    }
}

void ScatterPlot::keyPressEvent(QKeyEvent* event) {
    constexpr int pixelsPerKey = 8;
    const std::optional<QPoint> step = arrowStep(event->key());
    if (step && m_marker) {
        moveMarkerTo(pixelOf(*m_marker) + *step * pixelsPerKey);
    } else {
        Plot::keyPressEvent(event);
    }
}

void ScatterPlot::leaveEvent(QEvent* /*event*/) {
    setHovered(-1);
}

} // namespace disenib
