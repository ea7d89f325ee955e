#include "widgets/ScatterPlot.h"

#include "widgets/Card.h"
#include "widgets/PlotLayer.h"

namespace disenib {
namespace {

constexpr double markerRadius = 9;
constexpr int thumbnailSide = 24;
constexpr int frameMilliseconds = 28; // more frames would take their time from training
constexpr double shortestGlide = 280; // milliseconds
constexpr double longestPause = 2500; // between two sets of places of one movement
constexpr int longestLegend = 20;
constexpr int crowd = 5000; // with more points, they neither glide nor pile on one spot

QCPScatterStyle styleOf(const ScatterPlot::Group& group, double size) {
    return {group.shape, QPen(group.colour, 1), withAlpha(group.colour, 0.6F), size};
}

void drawPoint(QCPPainter& painter, const ScatterPlot::Group& group, QPointF pixel, double scale) {
    const QCPScatterStyle style = styleOf(group, group.size * scale);
    style.applyTo(&painter, {});
    style.drawShape(&painter, pixel);
}

} // namespace

ScatterPlot::ScatterPlot() {
    setExportSize({640, 660});
    setFocusPolicy(Qt::StrongFocus);
    axisRect()->setMinimumMargins({42, 4, 6, 0});
    putLegendBelow();
    legend->setIconSize(10, 10);
    legend->setIconTextPadding(3);
    legend->setColumnSpacing(2);
    legend->setRowSpacing(0);
    new PlotLayer(this, "main", [this](QCPPainter& painter) {
        paintPiles(painter);
        paintPoints(painter);
        m_thumbnails ? paintThumbnails(painter) : paintLabels(painter);
    });
    new PlotLayer(this, "overlay", [this](QCPPainter& painter) { paintOverlay(painter); });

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

void ScatterPlot::setPoints(const QList<QPointF>& places) {
    const bool glides = isVisible() && places.size() == m_to.size() && places.size() <= crowd && places != m_to;
    QList<QPointF> from = places;
    for (qsizetype point = 0; glides && point < from.size(); ++point) {
        from[point] = placeNow(point);
    }
    m_hovered = places.size() == m_to.size() ? m_hovered : -1;
    m_from = from;
    m_to = places;
    m_glided = glides ? 0 : 1;
    // While places keep coming, each glide lasts a little past the next, so the points never stand still.
    constexpr double overlap = 1.25;
    const double pause = m_sinceLastPoints.isValid() ? static_cast<double>(m_sinceLastPoints.elapsed()) : 0;
    m_glideMilliseconds = pause > longestPause ? 2 * shortestGlide : std::max(overlap * pause, shortestGlide);
    if (!glides) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_frames.start();
    }
    m_sinceLastPoints.start();
    replot(rpQueuedReplot);
}

void ScatterPlot::setGroups(const QList<Group>& groups, const QList<int>& groupOfPoint) {
    m_groupOfPoint = groupOfPoint;
    if (std::exchange(m_groups, groups) == groups) {
        return;
    }
    // Empty graphs fill the legend.
    clearGraphs();
    int widest = 1;
    for (const Group& group : groups.size() > longestLegend ? QList<Group>() : groups) {
        addGraph()->setName(fontMetrics().elidedText(group.name, Qt::ElideMiddle, 110));
        graph()->setLineStyle(QCPGraph::lsNone);
        graph()->setScatterStyle(styleOf(group, 7));
        widest = std::max(widest, QFontMetrics(legend->font()).horizontalAdvance(graph()->name()));
    }
    if (graphCount() == 0) { // an empty legend would also narrow the plot to its own width
        addGraph()->setName(groups.empty() ? QString() : tr("Too many colours to list: hover over a point."));
        graph()->setLineStyle(QCPGraph::lsNone);
    }
    legend->setWrap(
        std::max(1, std::min(qRound(380 * lineScale()), isVisible() ? width() - 10 : INT_MAX) / (widest + 18)));
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setVisible(!m_isBare);
    applyPalette();
}

void ScatterPlot::setMarker(std::optional<QPointF> place) {
    if (std::exchange(m_marker, place) != place) {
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

QPointF ScatterPlot::pixelOf(QPointF place) const {
    return {xAxis->coordToPixel(place.x()), yAxis->coordToPixel(place.y())};
}

void ScatterPlot::fitView() {
    std::array<std::vector<double>, 2> places;
    for (qsizetype point = 0; point < m_to.size(); ++point) {
        places[0].push_back(placeNow(point).x());
        places[1].push_back(placeNow(point).y());
    }
    // The outermost few would squeeze the rest into a clump.
    const auto ranked = [&](std::size_t axis, double share) {
        std::vector<double>& values = places.at(axis);
        const auto place =
            values.begin() + qRound(share * static_cast<double>(std::max<qsizetype>(m_to.size() - 1, 0)));
        std::ranges::nth_element(values, place);
        return values.empty() ? 0 : *place;
    };
    QPolygonF shown{{ranked(0, 0.003), ranked(1, 0.003)}, {ranked(0, 0.997), ranked(1, 0.997)}};
    if (m_arrow) {
        shown << m_arrow->p1() << m_arrow->p2();
    }
    const QRectF bounds = shown.boundingRect();
    const QSize margins = QSize(1, 1) * std::min(72, height() / (m_isBare ? 5 : 4)); // for the piles' discs
    const QSizeF room = axisRect()->size().expandedTo(2 * margins);
    const QSizeF inner = room - margins;
    const double scale = std::max({bounds.width() / inner.width(), bounds.height() / inner.height(), 1e-6});
    const double mostStretch = m_isBare ? 2.6 : 1.7; // to fill a narrow panel
    const auto stretched = [=](double own) { return std::max(own, scale / mostStretch); };
    xAxis->setRange(bounds.center().x(), stretched(bounds.width() / inner.width()) * room.width(), Qt::AlignCenter);
    yAxis->setRange(bounds.center().y(), stretched(bounds.height() / inner.height()) * room.height(), Qt::AlignCenter);
}

void ScatterPlot::paintPoints(QCPPainter& painter) const {
    // On the screen each group's shape is drawn once and stamped, which is many times faster.
    const double scale = m_isBare ? std::clamp(height() / 280.0, 0.5, 1.3) : lineScale();
    const int stampSide = 2 * qCeil(6 * scale);
    const QPointF middle(stampSide / 2.0, stampSide / 2.0);
    const bool isExport = painter.modes().testFlag(QCPPainter::pmNoCaching);
    QList<QPixmap> stamps;
    for (const Group& group : m_groups) {
        QPixmap& stamp = stamps.emplaceBack(QSize(stampSide, stampSide) * devicePixelRatio());
        stamp.setDevicePixelRatio(devicePixelRatio());
        stamp.fill(Qt::transparent);
        QCPPainter stamper(&stamp);
        stamper.setRenderHint(QPainter::Antialiasing);
        drawPoint(stamper, group, middle, scale);
    }
    painter.setAntialiasing(isExport);
    const qsizetype count = std::min(m_to.size(), m_groupOfPoint.size());
    const QRect area = axisRect()->rect();
    const double spot = (isExport ? 2.5 : 4) * scale;
    const int spotsAcross = qCeil(area.width() / spot) + 1;
    std::vector<bool> isTaken(count > crowd ? spotsAcross * (qCeil(area.height() / spot) + 1) : 0);
    const auto isFirstAt = [&](QPointF pixel) {
        const QPointF place = (pixel - area.topLeft()) / spot;
        auto taken = isTaken[static_cast<int>(place.y()) * spotsAcross + static_cast<int>(place.x())];
        return !taken && (taken = true);
    };
    for (qsizetype turn = 0; turn < count; ++turn) {
        const qsizetype point = turn * 104729 % count; // a prime stride, so that sorted data leaves no group on top
        const QPointF pixel = pixelOf(placeNow(point));
        if (QRectF(area).contains(pixel) && (isTaken.empty() || isFirstAt(pixel))) {
            isExport ? drawPoint(painter, m_groups[m_groupOfPoint[point]], pixel, scale)
                     : painter.drawPixmap((pixel - middle).toPoint(), stamps[m_groupOfPoint[point]]);
        }
    }
}

// As many as fit without covering one another, so zooming in shows more.
void ScatterPlot::paintThumbnails(QCPPainter& painter) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setBrush(Qt::NoBrush);
    QList<QRectF> taken;
    for (int point = 0; point < std::min(m_to.size(), m_groupOfPoint.size()); ++point) {
        QRectF box(0, 0, thumbnailSide, thumbnailSide);
        box.moveCenter(pixelOf(placeNow(point)));
        const auto covers = [&](const QRectF& other) { return other.intersects(box); };
        if (box.intersects(axisRect()->rect()) && std::ranges::none_of(taken, covers)) {
            taken << box;
            painter.drawImage(box, m_details.picture(point));
            painter.setPen(QPen(m_groups[m_groupOfPoint[point]].colour, 2));
            painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
        }
    }
}

// Hundreds of points on one pixel would look like one, so a disc's area counts them.
double ScatterPlot::pileRadius(int label) const {
    const QPointF middle = pixelOf(placeNow(label));
    double count = 0;
    for (qsizetype point = 0; point < m_to.size(); ++point) {
        count +=
            m_groupOfPoint[point] == m_groupOfPoint[label] && QLineF(middle, pixelOf(placeNow(point))).length() < 5;
    }
    return std::min(60.0, std::min(64.0, std::min(width(), height()) / 5.0) *
                              std::sqrt(count / static_cast<double>(m_to.size())));
}

void ScatterPlot::paintPiles(QCPPainter& painter) const {
    painter.setPen(Qt::NoPen);
    for (const int label : m_labels) {
        if (const double radius = pileRadius(label); radius > 8) {
            painter.setBrush(withAlpha(m_groups[m_groupOfPoint[label]].colour, 0.4F));
            painter.drawEllipse(pixelOf(placeNow(label)), radius, radius);
        }
    }
}

void ScatterPlot::paintLabels(QCPPainter& painter) const {
    QFont bold = font();
    bold.setWeight(QFont::Bold);
    bold.setPointSizeF(bold.pointSizeF() * (m_isBare ? 0.95 : 1.15));
    painter.setFont(bold);
    QList<QRectF> taken;
    for (const int label : m_labels) {
        const QString text =
            painter.fontMetrics().elidedText(m_groups[m_groupOfPoint[label]].name, Qt::ElideMiddle, 110);
        const double clearance = m_isBare ? 6 : std::max(8.0, pileRadius(label));
        placeLabel(painter, text, pixelOf(placeNow(label)), clearance, taken);
    }
}

void ScatterPlot::paintOverlay(QCPPainter& painter) const {
    if (m_marker) {
        const double scale = m_isBare ? 0.75 : 1;
        for (const QPen& pen :
             {QPen(palette().base(), 6 * scale), QPen(palette().text(), (hasFocus() ? 3.5 : 2.5) * scale)}) {
            painter.setPen(pen);
            painter.drawEllipse(pixelOf(*m_marker), scale * markerRadius, scale * markerRadius);
        }
    }
    if (m_arrow) {
        const QLineF shaft(pixelOf(m_arrow->p1()), pixelOf(m_arrow->p2()));
        for (const QPen& pen : {QPen(palette().base(), 6), QPen(palette().text(), 2.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(shaft.p1(), 4, 4);
            painter.drawLine(shaft);
            for (const int turn : {155, -155}) {
                painter.drawLine(
                    QLineF::fromPolar(std::min(12.0, shaft.length()), shaft.angle() + turn).translated(shaft.p2()));
            }
        }
    }
    if (m_hovered < 0) {
        return;
    }
    constexpr int side = 84;
    const QPointF pixel = pixelOf(placeNow(m_hovered));
    const QString caption = m_details.caption(m_hovered);
    const QImage picture = m_details.picture(m_hovered);
    const QSize shown = picture.isNull() ? QSize(0, 0) : picture.size().scaled(side, side, Qt::KeepAspectRatio);
    painter.setFont(legend->font());
    const QSize words = painter.fontMetrics().size(0, caption);
    QRectF card(0, 0, std::max(shown.width(), words.width()) + 8, shown.height() + words.height() + 10);
    const QPoint middle = axisRect()->center();
    card.moveCenter(pixel + QPointF(std::copysign(card.width() / 2 + 12, middle.x() - pixel.x()),
                                    std::copysign(card.height() / 2 + 12, middle.y() - pixel.y())));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawEllipse(pixel, 5, 5);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(card, 4, 4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(QPointF(card.center().x() - shown.width() / 2.0, card.top() + 4), shown), picture);
    painter.drawText(card.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, caption);
}

int ScatterPlot::pointAt(QPointF pixel) const {
    int nearest = -1;
    double reach = m_thumbnails ? thumbnailSide * 0.7 : 10;
    for (int point = 0; point < m_to.size() && axisRect()->rect().contains(pixel.toPoint()); ++point) {
        if (const double distance = QLineF(pixel, pixelOf(placeNow(point))).length(); distance < reach) {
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
    const auto inside = [](const QCPAxis* axis, double at) {
        return std::clamp(axis->pixelToCoord(at), axis->range().lower, axis->range().upper);
    };
    emit markerMoved({inside(xAxis, pixel.x()), inside(yAxis, pixel.y())});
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
    const bool onMarker = isOnMarker(event->position());
    const int point = onMarker || event->buttons() != Qt::NoButton ? -1 : pointAt(event->position());
    setCursor(onMarker ? Qt::SizeAllCursor : point >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, point) != point) {
        layer("overlay")->replot();
    }
}

void ScatterPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_dragging, false)) {
        Plot::mouseReleaseEvent(event);
    }
    const int point = pointAt(event->position());
    if (event->button() == Qt::LeftButton && (event->pos() - m_pressedAt).manhattanLength() < 4 && point >= 0) {
        emit chosen(point);
    }
}

void ScatterPlot::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<QPoint> step = arrowStep(event->key()); step && m_marker) {
        moveMarkerTo(pixelOf(*m_marker) + 8 * *step);
    } else {
        Plot::keyPressEvent(event);
    }
}

void ScatterPlot::leaveEvent(QEvent* /*event*/) {
    if (std::exchange(m_hovered, -1) >= 0) {
        layer("overlay")->replot();
    }
}

} // namespace disenib
