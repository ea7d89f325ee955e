#include "widgets/PullView.h"

#include <QMouseEvent>
#include <QPainter>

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
    const QLineF before = std::exchange(*m_pull, {m_pull->p1(), event->position()});
    if (before.isNull()) {
        emit grabbed();
    }
    const QRect cell = cellRect(0);
    const QLineF shares = QTransform(cell.width(), 0, 0, cell.height(), cell.x(), cell.y())
                              .inverted()
                              .map(QLineF(before.p1(), event->position()));
    emit pulled(shares.p1(), shares.p2());
    update();
}

void PullView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pull.reset();
    setCursor(Qt::OpenHandCursor);
    update();
}

} // namespace disenib
