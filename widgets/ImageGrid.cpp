#include "widgets/ImageGrid.h"

#include <QPainter>

namespace disenib {
namespace {

constexpr int apartGap = 10;
constexpr int rim = 2; // room for a frame round a picture

} // namespace

int ImageGrid::rows() const {
    return std::max(leastRows, static_cast<int>(images.size() + columns - 1) / columns);
}

QSize ImageGrid::labelRoom(const QFontMetrics& metrics) const {
    int left = 0;
    for (const QString& label : rowLabels) {
        left = std::max(left, std::min(metrics.horizontalAdvance(label), 7 * metrics.height()) + 8);
    }
    return {left, columnLabels.empty() ? 0 : metrics.height() + 1};
}

QSize ImageGrid::sizeFor(QSize cell, const QFont& font) const {
    return labelRoom(QFontMetrics(font)) + QSize(2 * rim - gap + (setFirstColumnApart ? apartGap : 0), 2 * rim - gap) +
           QSize(columns * (cell.width() + gap), rows() * (cell.height() + gap));
}

QRect ImageGrid::cellRect(int index, QSize area, const QFont& font) const {
    const QSize room = area - sizeFor({0, 0}, font);
    const QSize shape = images.empty() ? QSize(1, 1) : images.first().size();
    const QSize cell = shape.scaled(room.width() / columns, room.height() / rows(), Qt::KeepAspectRatio);
    const QSize origin = labelRoom(QFontMetrics(font)) + QSize(rim, rim) + (area - sizeFor(cell, font)) / 2;
    const int column = index % columns;
    const int apart = setFirstColumnApart && column > 0 ? apartGap : 0;
    return {QPoint(origin.width() + column * (cell.width() + gap) + apart,
                   origin.height() + index / columns * (cell.height() + gap)),
            cell};
}

void ImageGrid::paint(QPainter& painter, QSize area) const {
    const QFont font = painter.font();
    const auto cellAt = [&](int index) { return cellRect(index, area, font); };
    const auto drawLabel = [&](const QRect& box, Qt::Alignment alignment, const QString& text) {
        painter.drawText(box, static_cast<int>(alignment),
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, box.width()));
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < images.size(); ++index) {
        painter.drawImage(cellAt(index), images[index]);
    }
    const QSize room = labelRoom(painter.fontMetrics());
    int widest = 1;
    for (const QString& label : columnLabels) {
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(label));
    }
    if (const int cell = cellAt(0).width(); widest > cell + gap) { // smaller letters lose less of long names
        QFont smaller = font;
        smaller.setPixelSize(std::max(9, painter.fontInfo().pixelSize() * std::max(cell, widest * 3 / 4) / widest));
        painter.setFont(smaller);
    }
    for (int column = 0; column < columnLabels.size(); ++column) {
        const QRect cell = cellAt(column);
        const int spare = setFirstColumnApart && column == 0 ? rim : gap / 2;
        drawLabel({cell.left() - spare, cell.top() - room.height(), cell.width() + 2 * spare, room.height()},
                  Qt::AlignCenter, columnLabels[column]);
    }
    painter.setFont(font);
    for (int row = 0; row < rowLabels.size(); ++row) {
        const QRect cell = cellAt(row * columns);
        drawLabel({cell.left() - room.width(), cell.top(), room.width() - 5, cell.height()},
                  Qt::AlignRight | Qt::AlignVCenter, rowLabels[row]);
    }
}

QImage ImageGrid::toImage(const QString& caption, int leastWidth) const {
    constexpr int margin = 8;
    QFont font;
    font.setPixelSize(16);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QSize area = sizeFor(images.value(0).size(), font);
    const int top = caption.isEmpty() ? 0 : QFontMetrics(font).height() + margin;
    const QSize whole = area + QSize(2 * margin, 2 * margin + top);
    const int scale = std::max(1, (leastWidth + whole.width() - 1) / whole.width());
    QImage image(whole * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.drawText(QRect(0, margin / 2, whole.width(), top), Qt::AlignCenter, caption);
    painter.translate(margin, margin + top);
    paint(painter, area);
    return image;
}

} // namespace disenib
