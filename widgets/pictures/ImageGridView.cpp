#include "widgets/pictures/ImageGridView.h"

#include "widgets/parts/Events.h"
#include "widgets/parts/Labels.h"
#include "widgets/parts/Parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

// The widget that shows a grid of pictures.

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
    if (text != m_placeholder) {
        m_placeholder = text;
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

int ImageGridView::cellWidthOf(const ImageGrid& grid) const {
    return grid.cellRect(0, size(), font()).width();
}

ImageGrid ImageGridView::fitted() const {
    if (!m_wraps) {
        return m_grid;
    }
    constexpr double leastGain = 1.4; // in the pictures' width, to be worth the loss of the labels
    const double leastWidth = leastGain * cellWidthOf(m_grid);
    const int marked = m_grid.setFirstColumnApart ? 0 : m_grid.marked; // a frame stands in for the gap
    ImageGrid best = m_grid;
    for (int columns = m_grid.columns - 1; columns > 1; --columns) {
        const ImageGrid wrapped{.images = m_grid.images, .columns = columns, .gap = 4, .marked = marked};
        const int cellWidth = cellWidthOf(wrapped);
        if (cellWidth > cellWidthOf(best) && cellWidth > leastWidth) {
            best = wrapped;
        }
    }
    return best;
}

QSize ImageGridView::minimumSizeHint() const {
    return m_grid.sizeFor({m_smallestCell, m_smallestCell}, font());
}

bool ImageGridView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && showColumnTip(*static_cast<QHelpEvent*>(event))) {
        return true;
    }
    return QWidget::event(event);
}

// A column's label may be cut short, so its tooltip has it in full. Returns whether the pointer is on a column.
bool ImageGridView::showColumnTip(const QHelpEvent& help) {
    for (int column = 0; column < m_grid.columnLabels.size(); ++column) {
        const QRect cell = cellRect(column);
        const QRect strip(cell.left(), 0, cell.width(), height());
        if (strip.contains(help.pos())) {
            QToolTip::showText(help.globalPos(), plainTip(m_grid.columnLabels[column]), this, strip);
            return true;
        }
    }
    return false;
}

void ImageGridView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(mutedText(palette()));
    if (m_grid.images.empty()) {
        paintPlaceholder(painter);
        return;
    }
    const ImageGrid grid = fitted();
    grid.paint(painter, size());
    paintFrame(painter, grid.marked, Qt::SolidLine);
    if (hasFocus()) {
        paintFrame(painter, m_focused, Qt::DotLine);
    }
    emit painted();
}

void ImageGridView::paintPlaceholder(QPainter& painter) const {
    if (m_placeholder.isEmpty()) {
        return;
    }
    const QRect box = cellRect(0);
    painter.fillRect(box, withAlpha(Qt::gray, 0.12F));
    painter.drawText(box.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void ImageGridView::paintFrame(QPainter& painter, int index, Qt::PenStyle style) const {
    if (index >= 0 && index < m_grid.images.size()) {
        painter.setPen(QPen(palette().highlight(), 3, style, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cellRect(index));
    }
}

void ImageGridView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    for (int index = 0; index < m_grid.images.size(); ++index) {
        if (cellRect(index).contains(event->pos())) {
            m_focused = index;
            emit chosen(index);
            return;
        }
    }
}

void ImageGridView::moveFocusBy(int cells) {
    m_focused = std::clamp(m_focused + cells, 0, static_cast<int>(m_grid.images.size()) - 1);
    update();
}

void ImageGridView::keyPressEvent(QKeyEvent* event) {
    const bool hasPictures = !m_grid.images.empty();
    const std::optional<QPoint> step = arrowStep(event->key());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (hasPictures && step) {
        moveFocusBy(step->x() + step->y() * m_grid.columns);
    } else if (hasPictures && isEnter) {
        moveFocusBy(0); // the grid may have shrunk since the last key
        emit chosen(m_focused);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace disenib
