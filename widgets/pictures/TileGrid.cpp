#include "widgets/pictures/TileGrid.h"

#include "widgets/parts/Events.h"
#include "widgets/parts/Labels.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numbers>

// Paints the tiles, and lets the user choose one.
namespace disenib {
namespace {

// A regular one that stands on a side, and just fits into a circle of this radius.
QPolygonF polygonAt(QPointF centre, double radius, int corners) {
    const double halfTurn = std::numbers::pi / corners;
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = (2 * corner + 1) * halfTurn;
        polygon << radius * QPointF(std::sin(angle), std::cos(angle));
    }
    return polygon.translated(centre - polygon.boundingRect().center());
}

} // namespace

TileGrid::TileGrid(bool hasBars) : m_hasBars(hasBars) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TileGrid::setTiles(const QList<Tile>& tiles, int columns) {
    m_tiles = tiles;
    m_columns = columns;
    update();
}

void TileGrid::setChoosable(bool isChoosable) {
    setFocusPolicy(isChoosable ? Qt::TabFocus : Qt::NoFocus);
    setCursor(isChoosable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

int TileGrid::columnCount() const {
    const auto count = static_cast<double>(m_tiles.size());
    const double fitting = std::ceil(std::sqrt(count * width() / height() / 1.4));
    return m_columns > 0 ? m_columns : static_cast<int>(std::max(std::min(fitting, count), 1.0));
}

QRectF TileGrid::placeOf(int index) const {
    constexpr double mostStretch = 1.4;
    const int columns = columnCount();
    const int rows = (static_cast<int>(m_tiles.size()) + columns - 1) / columns;
    const QSizeF room(static_cast<double>(width()) / columns, static_cast<double>(height()) / rows);
    const QSizeF cell = room.boundedTo(mostStretch * room.transposed());
    const QPointF corner((width() - columns * cell.width()) / 2, (height() - rows * cell.height()) / 2);
    const auto [row, column] = std::div(index, columns);
    const double gap = 0.04 * std::min(cell.width(), cell.height());
    return QRectF(corner + QPointF(column * cell.width(), row * cell.height()), cell).adjusted(gap, gap, -gap, -gap);
}

int TileGrid::indexAt(QPointF point) const {
    for (int index = 0; index < m_tiles.size(); ++index) {
        if (placeOf(index).contains(point)) {
            return index;
        }
    }
    return -1;
}

void TileGrid::paintTile(QPainter& painter, const Tile& tile, QRectF place) const {
    constexpr double barShare = 0.22;
    QRectF striped = place;
    if (m_hasBars && tile.corners > 0) {
        painter.fillRect(place, QColor(0x26, 0x26, 0x29));
        striped.setTop(place.bottom() - barShare * place.height());
        place.setBottom(striped.top());
    }
    double total = 0;
    for (const auto& [colour, share] : tile.stripes) {
        total += share;
    }
    for (const auto& [colour, share] : tile.stripes) { // each covers the rest, so that no seam shows
        painter.fillRect(striped, colour);
        striped.setLeft(std::min(striped.left() + place.width() * share / total, striped.right()));
    }

    painter.setPen(Qt::white);
    if (tile.corners > 0) {
        const double radius = std::lerp(0.17, 0.43, tile.size) * std::min(place.width(), place.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawPolygon(polygonAt(place.center(), radius, tile.corners));
    } else if (place.height() > fontMetrics().height() && place.width() > 3 * fontMetrics().averageCharWidth()) {
        painter.drawText(place, Qt::AlignCenter,
                         fontMetrics().elidedText(tile.name, Qt::ElideRight, qRound(place.width())));
    }
    if (tile.isMarked) {
        painter.setPen(Qt::white);
        painter.drawText(place.adjusted(3, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, "*");
    }
}

void TileGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < m_tiles.size(); ++index) {
        paintTile(painter, m_tiles[index], placeOf(index));
    }
    if (hasFocus() && m_current < m_tiles.size()) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(placeOf(m_current));
    }
}

bool TileGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(m_tiles.value(indexAt(help->pos())).tip), this);
    return true;
}

void TileGrid::mouseReleaseEvent(QMouseEvent* event) {
    if (const int index = indexAt(event->position()); index >= 0 && focusPolicy() != Qt::NoFocus) {
        emit chosen(index);
    }
}

void TileGrid::keyPressEvent(QKeyEvent* event) {
    if (m_tiles.empty()) {
        return;
    }
    if (const std::optional<QPoint> step = arrowStep(event->key())) {
        m_current =
            std::clamp(m_current + step->x() + step->y() * columnCount(), 0, static_cast<int>(m_tiles.size()) - 1);
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        emit chosen(m_current);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace disenib
