#include "widgets/DrawingPad.h"

#include <QMouseEvent>
#include <QPainter>

namespace disenib {
namespace {

constexpr double penWidth = 0.065;
constexpr int imageSide = 280;
constexpr int largestPicture = 800;
constexpr int undoLimit = 50;

} // namespace

// Qt turns pen and touch events that a widget leaves alone into mouse events.
DrawingPad::DrawingPad() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::ClickFocus);
}

void DrawingPad::setInvitation(const QString& text) {
    m_invitation = text;
    update();
}

void DrawingPad::push(const State& state) {
    m_states << state;
    if (m_states.size() > undoLimit) {
        m_states.removeFirst();
    }
    update();
}

void DrawingPad::setPicture(const QImage& picture) {
    const bool isLarge = std::max(picture.width(), picture.height()) > largestPicture;
    push({{},
          isLarge ? picture.scaled(largestPicture, largestPicture, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                  : picture});
    emit pictureSet();
}

void DrawingPad::setHistory(const QVariant& history) {
    m_states = history.value<QList<State>>();
    update();
}

void DrawingPad::setBoxes(const QList<QRectF>& boxes) {
    if (std::exchange(m_boxes, boxes) != boxes) {
        update();
    }
}

void DrawingPad::undo() {
    if (canUndo()) {
        m_states.removeLast();
        update();
        emit edited();
    }
}

void DrawingPad::clear() {
    if (!isEmpty()) {
        push({});
        emit edited();
    }
}

bool DrawingPad::isEmpty() const {
    return m_states.last().strokes.isEmpty() && m_states.last().picture.isNull();
}

QImage DrawingPad::image() const {
    if (!m_states.last().picture.isNull()) {
        return m_states.last().picture;
    }
    QImage drawn(imageSide, imageSide, QImage::Format_RGB32);
    QPainter painter(&drawn);
    paintStrokes(painter, drawn.rect());
    return drawn;
}

QRect DrawingPad::square() const {
    QRect area(0, 0, std::min(width(), height()), std::min(width(), height()));
    area.moveCenter(rect().center());
    return area;
}

void DrawingPad::paintStrokes(QPainter& painter, const QRect& area) const {
    painter.fillRect(area, Qt::black);
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toArea(area.width(), 0, 0, area.height(), area.x(), area.y());
    painter.strokePath(toArea.map(m_states.last().strokes),
                       QPen(Qt::white, penWidth * area.width(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void DrawingPad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStrokes(painter, square());
    if (const QImage& picture = m_states.last().picture; !picture.isNull()) {
        QRect area({}, picture.size().scaled(square().size(), Qt::KeepAspectRatio));
        area.moveCenter(square().center());
        painter.fillRect(area, Qt::gray); // shows black ink and white ink on a transparent ground alike
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, picture);
        painter.setPen(QPen(palette().highlight(), 2));
        for (const QRectF& box : m_boxes) {
            painter.drawRect(
                QTransform(area.width(), 0, 0, area.height(), area.x(), area.y()).mapRect(box).adjusted(-3, -3, 3, 3));
        }
    } else if (isEmpty()) {
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * (square().width() > 200 ? 1.4 : 1));
        painter.setFont(large);
        painter.setPen(Qt::lightGray);
        painter.drawText(square().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_invitation);
    }
}

QPointF DrawingPad::unitPlace(const QMouseEvent* event) const {
    return (event->position() - square().topLeft()) / square().width();
}

void DrawingPad::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        push({m_states.last().strokes, {}});
        m_states.last().strokes.moveTo(unitPlace(event) - QPointF(1e-3, 0)); // so that a tap leaves a dot
        mouseMoveEvent(event);
    }
}

void DrawingPad::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && m_states.last().strokes.elementCount() > 0) {
        m_states.last().strokes.lineTo(unitPlace(event));
        update();
        emit edited();
    }
}

} // namespace disenib
