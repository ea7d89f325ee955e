#include "widgets/ImageGrid.h"

#include "widgets/Card.h"

#include <QKeyEvent>
#include <QPainter>

namespace disenib {
namespace {

constexpr int gap = 2;
constexpr int apartGap = 10;
constexpr int rim = 2; // room for the marked picture's frame

} // namespace

ImageGrid::ImageGrid(int smallestCell) : m_smallestCell(smallestCell) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImageGrid::setContent(const Content& content) {
    const QSize before = minimumSizeHint();
    m_content = content;
    if (minimumSizeHint() != before) {
        updateGeometry();
    }
    update();
}

void ImageGrid::setChoosable(bool choosable) {
    setFocusPolicy(choosable ? Qt::TabFocus : Qt::NoFocus);
    setCursor(choosable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ImageGrid::setMarked(int index) {
    m_marked = index;
    update();
}

int ImageGrid::rows() const {
    return std::max(1, static_cast<int>(m_content.images.size() + m_content.columns - 1) / m_content.columns);
}

QSize ImageGrid::labelRoom() const {
    int left = 0;
    for (const QString& label : m_content.rowLabels) {
        left = std::max(left, std::min(fontMetrics().horizontalAdvance(label), 10 * fontMetrics().height()) + 8);
    }
    return {left, m_content.columnLabels.empty() ? 0 : fontMetrics().height()};
}

QSize ImageGrid::fixedRoom() const {
    return labelRoom() + QSize(2 * rim + gap * (m_content.columns - 1) + (m_content.setFirstColumnApart ? apartGap : 0),
                               2 * rim + gap * (rows() - 1));
}

QSize ImageGrid::minimumSizeHint() const {
    return fixedRoom() + m_smallestCell * QSize(m_content.columns, rows());
}

QRectF ImageGrid::cellRect(int index) const {
    const QSize room = size() - fixedRoom();
    const QSize shape = m_content.images.empty() ? QSize(1, 1) : m_content.images.first().size();
    const QSize cell = shape.scaled(room.width() / m_content.columns, room.height() / rows(), Qt::KeepAspectRatio);
    const QSize origin =
        labelRoom() + QSize(rim, rim) + (room - QSize(cell.width() * m_content.columns, cell.height() * rows())) / 2;
    const int column = index % m_content.columns;
    const int row = index / m_content.columns;
    const int apart = m_content.setFirstColumnApart && column > 0 ? apartGap : 0;
    return QRect(
        QPoint(origin.width() + column * (cell.width() + gap) + apart, origin.height() + row * (cell.height() + gap)),
        cell);
}

void ImageGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < m_content.images.size(); ++index) {
        painter.drawImage(cellRect(index), m_content.images[index]);
    }
    painter.setPen(mutedText(palette()));
    const QSize room = labelRoom();
    const auto drawLabel = [&](const QRectF& box, Qt::Alignment alignment, const QString& text) {
        painter.drawText(box, static_cast<int>(alignment),
                         fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
    };
    for (int column = 0; column < m_content.columnLabels.size(); ++column) {
        const QRectF cell = cellRect(column);
        drawLabel({cell.left() - gap, cell.top() - room.height() - 1, cell.width() + 2 * gap, qreal(room.height())},
                  Qt::AlignCenter, m_content.columnLabels[column]);
    }
    for (int row = 0; row < m_content.rowLabels.size(); ++row) {
        const QRectF cell = cellRect(row * m_content.columns);
        drawLabel({cell.left() - room.width(), cell.top(), room.width() - 5.0, cell.height()},
                  Qt::AlignRight | Qt::AlignVCenter, m_content.rowLabels[row]);
    }
    const auto frame = [&](int index, Qt::PenStyle style) {
        if (index >= 0 && index < m_content.images.size()) {
            painter.setPen(QPen(palette().highlight(), 3, style, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(cellRect(index));
        }
    };
    frame(m_marked, Qt::SolidLine);
    frame(hasFocus() ? m_focused : -1, Qt::DotLine);
}

void ImageGrid::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < m_content.images.size(); ++index) {
        if (event->button() == Qt::LeftButton && cellRect(index).contains(event->position())) {
            m_focused = index;
            emit chosen(index);
            return;
        }
    }
}

void ImageGrid::keyPressEvent(QKeyEvent* event) {
    const QMap<int, int> moves{
        {Qt::Key_Left, -1},  {Qt::Key_Right, 1}, {Qt::Key_Up, -m_content.columns}, {Qt::Key_Down, m_content.columns},
        {Qt::Key_Return, 0}, {Qt::Key_Enter, 0}};
    if (!moves.contains(event->key()) || m_content.images.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_focused = std::clamp(m_focused + moves[event->key()], 0, static_cast<int>(m_content.images.size()) - 1);
    if (moves[event->key()] == 0) {
        emit chosen(m_focused);
    }
    update();
}

} // namespace disenib
