#include "widgets/pictures/ImageGrid.h"

#include <QPainter>
#include <QRegularExpression>

// Lays out and paints a grid of pictures.

namespace disenib {
namespace {

constexpr int firstColumnGap = 10; // added where the first column is set apart
constexpr int gridRim = 2;         // room for a frame round a picture

void drawElidedText(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text) {
    const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, box.width());
    painter.drawText(box, static_cast<int>(alignment), fitted);
}

// Names such as person07 keep only their numbers, if all have the same word. The first label may be a heading.
QStringList onlyNumbersOf(QStringList labels) {
    static const QRegularExpression wordAndNumber(R"(^(\D+)(\d+)$)");
    const QString word = wordAndNumber.match(labels.last()).captured(1);
    for (const QString& label : labels.sliced(1)) {
        if (word.isEmpty() || wordAndNumber.match(label).captured(1) != word) {
            return labels;
        }
    }
    return labels.replaceInStrings(wordAndNumber, R"(\2)");
}

int widestOf(const QStringList& labels, const QFontMetrics& metrics) {
    int widest = 1;
    for (const QString& label : labels) {
        widest = std::max(widest, metrics.horizontalAdvance(label));
    }
    return widest;
}

} // namespace

int ImageGrid::rows() const {
    return std::max(leastRows, static_cast<int>(images.size() + columns - 1) / columns);
}

QSize ImageGrid::labelRoom(const QFontMetrics& metrics) const {
    constexpr int padding = 8;
    const int longestLabel = 7 * metrics.height();
    int width = 0;
    for (const QString& label : rowLabels) {
        width = std::max(width, std::min(metrics.horizontalAdvance(label), longestLabel) + padding);
    }
    const int height = columnLabels.empty() ? 0 : metrics.height() + 1;
    return {width, height};
}

QSize ImageGrid::sizeFor(QSize cell, const QFont& font) const {
    QSize pictures(columns * cell.width() + (columns - 1) * gap, rows() * cell.height() + (rows() - 1) * gap);
    if (setFirstColumnApart) {
        pictures.rwidth() += firstColumnGap;
    }
    return labelRoom(QFontMetrics(font)) + pictures + QSize(2 * gridRim, 2 * gridRim);
}

QRect ImageGrid::cellRect(int index, QSize area, const QFont& font) const {
    const QSize roomForPictures = area - sizeFor({0, 0}, font);
    const QSize shape = images.empty() ? QSize(1, 1) : images.first().size();
    const QSize cell =
        shape.scaled(roomForPictures.width() / columns, roomForPictures.height() / rows(), Qt::KeepAspectRatio);
    const QSize spare = area - sizeFor(cell, font);
    const QSize origin = labelRoom(QFontMetrics(font)) + QSize(gridRim, gridRim) + spare / 2;

    const int column = index % columns;
    const int row = index / columns;
    QPoint corner(origin.width() + column * (cell.width() + gap), origin.height() + row * (cell.height() + gap));
    if (setFirstColumnApart && column > 0) {
        corner.rx() += firstColumnGap;
    }
    return {corner, cell};
}

void ImageGrid::paint(QPainter& painter, QSize area) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < images.size(); ++index) {
        painter.drawImage(cellRect(index, area, painter.font()), images[index]);
    }
    paintColumnLabels(painter, area);
    paintRowLabels(painter, area);
}

void ImageGrid::paintColumnLabels(QPainter& painter, QSize area) const {
    const QFont font = painter.font();
    const int height = labelRoom(painter.fontMetrics()).height();
    const int cellWidth = cellRect(0, area, font).width();
    const bool areTooWide = !columnLabels.empty() && widestOf(columnLabels, painter.fontMetrics()) > cellWidth;
    const QStringList labels = areTooWide ? onlyNumbersOf(columnLabels) : columnLabels;
    const int widest = widestOf(labels, painter.fontMetrics());
    // Smaller letters lose less of long names. They shrink by a quarter at most.
    if (widest > cellWidth + gap) {
        constexpr int smallestType = 9; // pixels
        const int shrunkWidth = std::max(cellWidth, widest * 3 / 4);
        QFont smaller = font;
        smaller.setPixelSize(std::max(smallestType, painter.fontInfo().pixelSize() * shrunkWidth / widest));
        painter.setFont(smaller);
    }
    for (int column = 0; column < columnLabels.size(); ++column) {
        const QRect cell = cellRect(column, area, font);
        const int overhang = setFirstColumnApart && column == 0 ? gridRim : gap / 2;
        const QRect box(cell.left() - overhang, cell.top() - height, cell.width() + 2 * overhang, height);
        drawElidedText(painter, box, Qt::AlignCenter, labels[column]);
    }
    painter.setFont(font);
}

void ImageGrid::paintRowLabels(QPainter& painter, QSize area) const {
    constexpr int padding = 5;
    const int width = labelRoom(painter.fontMetrics()).width();
    for (int row = 0; row < rowLabels.size(); ++row) {
        const QRect cell = cellRect(row * columns, area, painter.font());
        const QRect box(cell.left() - width, cell.top(), width - padding, cell.height());
        drawElidedText(painter, box, Qt::AlignRight | Qt::AlignVCenter, rowLabels[row]);
    }
}

QImage ImageGrid::toImage(const QString& caption, int leastWidth) const {
    constexpr int margin = 8;
    QFont font;
    font.setPixelSize(16);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);

    const QSize area = sizeFor(images.value(0).size(), font);
    const int captionHeight = caption.isEmpty() ? 0 : QFontMetrics(font).height() + margin;
    const QSize whole = area + QSize(2 * margin, 2 * margin + captionHeight);
    const int scale = std::max(1, (leastWidth + whole.width() - 1) / whole.width());

    QImage image(whole * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.drawText(QRect(0, margin / 2, whole.width(), captionHeight), Qt::AlignCenter, caption);
    painter.translate(margin, margin + captionHeight);
    paint(painter, area);
    return image;
}

} // namespace disenib
