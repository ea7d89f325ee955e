#include "widgets/parts/Parts.h"
#include "widgets/plots/ScatterPlot.h"

// Paints a scatter plot. During training this runs 35 times a second for each map.

namespace disenib {
namespace {

void drawGroupShape(QCPPainter& painter, const ScatterPlot::Group& group, QPointF pixel, double scale) {
    const QCPScatterStyle style = group.style(group.size * scale);
    style.applyTo(&painter, {});
    style.drawShape(&painter, pixel);
}

// A group's shape in the middle of a transparent square. Copying it is many times faster than drawing the shape.
QPixmap stampOf(const ScatterPlot::Group& group, int side, double scale, double pixelRatio) {
    QPixmap stamp(QSize(side, side) * pixelRatio);
    stamp.setDevicePixelRatio(pixelRatio);
    stamp.fill(Qt::transparent);
    QCPPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    drawGroupShape(painter, group, QPointF(side / 2.0, side / 2.0), scale);
    return stamp;
}

// Cuts an area into small squares, and remembers which of them have a point.
class TakenSpots {
public:
    TakenSpots(const QRect& area, double side)
        : m_corner(area.topLeft()), m_side(side), m_columns(qCeil(area.width() / side) + 1),
          m_isTaken(m_columns * (qCeil(area.height() / side) + 1)) {}

    // Takes the spot of a pixel inside the area, and returns whether it was free.
    bool take(QPointF pixel) {
        const QPointF place = (pixel - m_corner) / m_side;
        const int spot = static_cast<int>(place.y()) * m_columns + static_cast<int>(place.x());
        const bool wasFree = !m_isTaken[spot];
        m_isTaken[spot] = true;
        return wasFree;
    }

private:
    QPointF m_corner;
    double m_side;
    int m_columns;
    std::vector<bool> m_isTaken;
};

} // namespace

void ScatterPlot::paintMap(QCPPainter& painter) const {
    if (m_ringRadii.isEmpty()) {
        paintPiles(painter);
    } else {
        paintRings(painter);
    }
    paintPoints(painter);
    if (m_thumbnails) {
        paintThumbnails(painter);
    } else {
        paintLabels(painter);
    }
}

// Hundreds of points on one pixel would look like one. So a labelled point has a disc, whose area counts the points of
// its group that lie on it.
double ScatterPlot::pileRadius(int label) const {
    constexpr double reach = 5; // pixels
    constexpr double largestRadius = 60;
    const QPointF middle = pixelOf(placeNow(label));
    const int group = m_groupOfPoint[label];
    double count = 0;
    for (qsizetype point = 0; point < m_to.size(); ++point) {
        if (m_groupOfPoint[point] == group && QLineF(middle, pixelOf(placeNow(point))).length() < reach) {
            ++count;
        }
    }
    const double radiusOfAll = std::min(64.0, std::min(width(), height()) / 5.0);
    return std::min(largestRadius, radiusOfAll * std::sqrt(count / static_cast<double>(m_to.size())));
}

void ScatterPlot::paintPiles(QCPPainter& painter) const {
    constexpr double smallestRadius = 8;
    painter.setPen(Qt::NoPen);
    for (const int label : m_labels) {
        const double radius = pileRadius(label);
        if (radius > smallestRadius) {
            painter.setBrush(withAlpha(m_groups[m_groupOfPoint[label]].colour, 0.4F));
            painter.drawEllipse(pixelOf(placeNow(label)), radius, radius);
        }
    }
}

void ScatterPlot::paintRings(QCPPainter& painter) const {
    const QPointF radii = pixelOf({m_ringRadii.width(), m_ringRadii.height()}) - pixelOf({0, 0});
    painter.setAntialiasing(true);
    for (const int label : ringedPoints()) {
        const QColor& colour = m_groups[m_groupOfPoint[label]].colour;
        painter.setPen(QPen(withAlpha(colour, 0.5F), 1));
        painter.setBrush(withAlpha(colour, 0.14F));
        painter.drawEllipse(pixelOf(placeNow(label)), std::abs(radii.x()), std::abs(radii.y()));
    }
    painter.setFont(legend->font());
    painter.setPen(mutedText(palette()));
    painter.drawText(axisRect()->rect().adjusted(0, 0, 0, -2), Qt::AlignLeft | Qt::AlignBottom, "○ " + m_ringName);
}

// The screen gets stamps, and an export gets true shapes.
void ScatterPlot::paintPoints(QCPPainter& painter) const {
    const bool isExport = isExporting(painter);
    const double scale = m_isBare ? std::clamp(height() / 280.0, 0.5, 1.3) : lineScale();
    const QRect area = axisRect()->rect();
    const qsizetype count = std::min(m_to.size(), m_groupOfPoint.size());

    const int stampSide = 2 * qCeil(6 * scale);
    const QPointF stampMiddle(stampSide / 2.0, stampSide / 2.0);
    QList<QPixmap> stamps;
    for (const Group& group : m_groups) {
        stamps << stampOf(group, stampSide, scale, devicePixelRatio());
    }

    std::optional<TakenSpots> spots;
    if (count > crowd) {
        spots.emplace(area, (isExport ? 2.5 : 4) * scale);
    }

    constexpr qsizetype stride = 104729; // a prime mixes the order, so that sorted data leaves no group on top
    painter.setAntialiasing(isExport);
    for (qsizetype turn = 0; turn < count; ++turn) {
        const qsizetype point = turn * stride % count;
        const QPointF pixel = pixelOf(placeNow(point));
        if (!QRectF(area).contains(pixel)) {
            continue;
        }
        if (spots && !spots->take(pixel)) {
            continue;
        }
        const int group = m_groupOfPoint[point];
        if (isExport) {
            drawGroupShape(painter, m_groups[group], pixel, scale);
        } else {
            painter.drawPixmap((pixel - stampMiddle).toPoint(), stamps[group]);
        }
    }
}

// As many as fit without covering one another, so zooming in shows more.
void ScatterPlot::paintThumbnails(QCPPainter& painter) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setBrush(Qt::NoBrush);
    QList<QRectF> taken;
    const qsizetype count = std::min(m_to.size(), m_groupOfPoint.size());
    for (int point = 0; point < count; ++point) {
        QRectF box(0, 0, thumbnailSide, thumbnailSide);
        box.moveCenter(pixelOf(placeNow(point)));
        if (box.intersects(axisRect()->rect()) && !overlapsAny(box, taken)) {
            taken << box;
            painter.drawImage(box, m_details.picture(point));
            painter.setPen(QPen(m_groups[m_groupOfPoint[point]].colour, 2));
            painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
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
        const QString& name = m_groups[m_groupOfPoint[label]].name;
        const QString text = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, widestGroupName);
        const double clearance = m_isBare ? 6 : std::max(8.0, pileRadius(label));
        placeLabel(painter, text, pixelOf(placeNow(label)), clearance, taken);
    }
}

// The overlay is repainted by itself as the pointer moves.
void ScatterPlot::paintOverlay(QCPPainter& painter) const {
    if (m_marker) {
        paintMarker(painter, *m_marker);
    }
    if (m_arrow) {
        paintArrow(painter, *m_arrow);
    }
    if (m_hovered >= 0) {
        paintDetails(painter, m_hovered);
    }
}

void ScatterPlot::paintMarker(QCPPainter& painter, QPointF place) const {
    const double scale = m_isBare ? 0.75 : 1;
    const QPen halo(palette().base(), 6 * scale);
    const QPen ink(palette().text(), (hasFocus() ? 3.5 : 2.5) * scale);
    for (const QPen& pen : {halo, ink}) {
        painter.setPen(pen);
        painter.drawEllipse(pixelOf(place), scale * markerRadius, scale * markerRadius);
    }
}

void ScatterPlot::paintArrow(QCPPainter& painter, const QLineF& arrow) const {
    constexpr double barbAngle = 155; // degrees from the shaft
    const QLineF shaft(pixelOf(arrow.p1()), pixelOf(arrow.p2()));
    const double barbLength = std::min(12.0, shaft.length());
    const QPen halo(palette().base(), 6);
    const QPen ink(palette().text(), 2.5);
    for (const QPen& pen : {halo, ink}) {
        painter.setPen(pen);
        painter.drawEllipse(shaft.p1(), 4, 4);
        painter.drawLine(shaft);
        painter.drawLine(QLineF::fromPolar(barbLength, shaft.angle() + barbAngle).translated(shaft.p2()));
        painter.drawLine(QLineF::fromPolar(barbLength, shaft.angle() - barbAngle).translated(shaft.p2()));
    }
}

// A card with the point's picture and caption, on the side of it that faces the middle of the plot.
void ScatterPlot::paintDetails(QCPPainter& painter, int point) const {
    constexpr int pictureSide = 84;
    constexpr int distance = 12; // between the point and the card
    const QPointF pixel = pixelOf(placeNow(point));
    const QString caption = m_details.caption(point);
    const QImage picture = m_details.picture(point);

    QSize pictureSize(0, 0);
    if (!picture.isNull()) {
        pictureSize = picture.size().scaled(pictureSide, pictureSide, Qt::KeepAspectRatio);
    }
    painter.setFont(legend->font());
    const QSize captionSize = painter.fontMetrics().size(0, caption);
    QRectF card(0, 0, std::max(pictureSize.width(), captionSize.width()) + 8,
                pictureSize.height() + captionSize.height() + 10);
    const QPointF toMiddle = axisRect()->center() - pixel;
    card.moveCenter(pixel + QPointF(std::copysign(card.width() / 2 + distance, toMiddle.x()),
                                    std::copysign(card.height() / 2 + distance, toMiddle.y())));

    painter.setPen(palette().color(QPalette::Text));
    painter.drawEllipse(pixel, 5, 5);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(card, 4, 4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QPointF pictureCorner(card.center().x() - pictureSize.width() / 2.0, card.top() + 4);
    painter.drawImage(QRectF(pictureCorner, pictureSize), picture);
    painter.drawText(card.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, caption);
}

} // namespace disenib
