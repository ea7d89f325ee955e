#include "widgets/ImageGridView.h"

#include "widgets/Card.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace disenib {

ImageGridView::ImageGridView(int smallestCell) : m_smallestCell(smallestCell) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImageGridView::setGrid(const ImageGrid& grid) {
    const QSize before = minimumSizeHint();
    m_grid = grid;
    if (minimumSizeHint() != before) {
        updateGeometry();
    }
    update();
}

void ImageGridView::setPlaceholder(const QString& text) {
    if (std::exchange(m_placeholder, text) != text) {
        update();
    }
}

void ImageGridView::makeChoosable() {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void ImageGridView::setWrapping(bool wraps) {
    m_wraps = wraps;
    update();
}

ImageGrid ImageGridView::fitted() const {
    constexpr double leastGain = 1.4;
    const auto sideIn = [this](const ImageGrid& grid) { return grid.cellRect(0, size(), font()).width(); };
    ImageGrid best = m_grid;
    for (int columns = m_grid.columns - 1; m_wraps && columns > 1; --columns) {
        const ImageGrid wrapped{
            .images = m_grid.images, .columns = columns, .gap = 4, .marked = m_grid.setFirstColumnApart ? 0 : -1};
        if (sideIn(wrapped) > sideIn(best) && sideIn(wrapped) > leastGain * sideIn(m_grid)) {
            best = wrapped;
        }
    }
    return best;
}

QSize ImageGridView::minimumSizeHint() const {
    return m_grid.sizeFor({m_smallestCell, m_smallestCell}, font());
}

// A column's label may be cut short.
bool ImageGridView::event(QEvent* event) {
    for (int column = 0; event->type() == QEvent::ToolTip && column < m_grid.columnLabels.size(); ++column) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QRect strip(cellRect(column).left(), 0, cellRect(column).width(), height());
            strip.contains(help->pos())) {
            QToolTip::showText(help->globalPos(), plainTip(m_grid.columnLabels[column]), this, strip);
            return true;
        }
    }
    return QWidget::event(event);
}

void ImageGridView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(mutedText(palette()));
    if (m_grid.images.empty()) {
        const QRect box = cellRect(0);
        if (!m_placeholder.isEmpty()) {
            painter.fillRect(box, withAlpha(Qt::gray, 0.12F));
            painter.drawText(box.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        }
        return;
    }
    const ImageGrid grid = fitted();
    grid.paint(painter, size());
    const auto frame = [&](int index, Qt::PenStyle style) {
        if (index >= 0 && index < m_grid.images.size()) {
            painter.setPen(QPen(palette().highlight(), 3, style, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(cellRect(index));
        }
    };
    frame(grid.marked, Qt::SolidLine);
    frame(hasFocus() ? m_focused : -1, Qt::DotLine);
    emit painted();
}

void ImageGridView::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < m_grid.images.size(); ++index) {
        if (event->button() == Qt::LeftButton && cellRect(index).contains(event->pos())) {
            m_focused = index;
            emit chosen(index);
            return;
        }
    }
}

void ImageGridView::keyPressEvent(QKeyEvent* event) {
    const std::optional<QPoint> step = arrowStep(event->key());
    if (m_grid.images.empty() || (!step && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_focused = std::clamp(m_focused + (step ? step->x() + step->y() * m_grid.columns : 0), 0,
                           static_cast<int>(m_grid.images.size()) - 1);
    update();
    if (!step) {
        emit chosen(m_focused);
    }
}

} // namespace disenib
