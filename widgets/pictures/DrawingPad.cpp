#include "widgets/pictures/DrawingPad.h"

#include "widgets/pictures/UnitSquare.h"

#include <QMouseEvent>
#include <QPainter>

// A pad to draw on.

namespace disenib {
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
    constexpr int undoLimit = 50;
    m_states << state;
    if (m_states.size() > undoLimit) {
        m_states.removeFirst();
    }
    update();
}

void DrawingPad::setPicture(const QImage& picture) {
    constexpr int longestSide = 800; // pixels; each state that undo can reach may hold a picture
    QImage shown = picture;
    if (std::max(picture.width(), picture.height()) > longestSide) {
        shown = picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    push({.picture = shown});
    emit pictureSet();
}

void DrawingPad::setHistory(const QVariant& history) {
    m_states = history.value<QList<State>>();
    update();
}

void DrawingPad::setBoxes(const QList<QRectF>& boxes) {
    if (boxes != m_boxes) {
        m_boxes = boxes;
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
    if (!isDrawn()) {
        return m_states.last().picture;
    }
    constexpr int side = 280; // pixels
    QImage drawn(side, side, QImage::Format_RGB32);
    QPainter painter(&drawn);
    paintStrokes(painter, drawn.rect());
    return drawn;
}

QRect DrawingPad::square() const {
    const int side = std::min(width(), height());
    QRect area(0, 0, side, side);
    area.moveCenter(rect().center());
    return area;
}

void DrawingPad::paintStrokes(QPainter& painter, const QRect& area) const {
    constexpr double penWidth = 0.065; // a share of the side
    painter.fillRect(area, Qt::black);
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen pen(Qt::white, penWidth * area.width(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(unitSquareTo(area).map(m_states.last().strokes), pen);
}

void DrawingPad::paintPicture(QPainter& painter) const {
    const QImage& picture = m_states.last().picture;
    QRect area({}, picture.size().scaled(square().size(), Qt::KeepAspectRatio));
    area.moveCenter(square().center());
    painter.fillRect(area, Qt::gray); // shows black ink and white ink on a transparent ground alike
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, picture);
    painter.setPen(QPen(palette().highlight(), 2));
    for (const QRectF& box : m_boxes) {
        painter.drawRect(unitSquareTo(area).mapRect(box).adjusted(-3, -3, 3, 3));
    }
}

void DrawingPad::paintInvitation(QPainter& painter) const {
    constexpr int widestSmallPad = 200; // pixels
    QFont type = font();
    if (square().width() > widestSmallPad) {
        type.setPointSizeF(type.pointSizeF() * 1.4);
    }
    painter.setFont(type);
    painter.setPen(Qt::lightGray);
    painter.drawText(square().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_invitation);
}

void DrawingPad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStrokes(painter, square());
    if (!isDrawn()) {
        paintPicture(painter);
    } else if (isEmpty()) {
        paintInvitation(painter);
    }
}

QPointF DrawingPad::unitPlace(const QMouseEvent* event) const {
    return (event->position() - square().topLeft()) / square().width();
}

void DrawingPad::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        push({.strokes = m_states.last().strokes});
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
