#include "widgets/pictures/PullView.h"

#include "widgets/pictures/UnitSquare.h"

#include <QMouseEvent>
#include <QPainter>

// A picture whose strokes can be pulled.

namespace disenib {

PullView::PullView() : ImageGridView(32) {
    setCursor(Qt::OpenHandCursor);
}

void PullView::paintEvent(QPaintEvent* event) {
    ImageGridView::paintEvent(event);
    if (m_pull) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(*m_pull);
        painter.drawEllipse(m_pull->p2(), 7, 7);
    }
}

void PullView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !grid().images.empty() && cellRect(0).contains(event->pos())) {
        m_pull = {event->position(), event->position()};
        setCursor(Qt::ClosedHandCursor);
    }
}

void PullView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pull) {
        return;
    }
    const bool isFirstMove = m_pull->isNull();
    const QLineF pull(m_pull->p1(), event->position());
    m_pull = pull;
    if (isFirstMove) {
        emit grabbed();
    }
    const QLineF inShares = unitSquareTo(cellRect(0)).inverted().map(pull);
    emit pulled(inShares.p1(), inShares.p2());
    update();
}

void PullView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pull.reset();
    setCursor(Qt::OpenHandCursor);
    update();
}

} // namespace disenib
