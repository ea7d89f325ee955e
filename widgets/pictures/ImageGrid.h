#pragma once

#include <QFont>
#include <QImage>
#include <QPalette>

// A grid of pictures as a value.

namespace disenib {

// Labelled pictures in rows and columns. It is a value, and any thread may paint it on an image.
struct ImageGrid {
    QList<QImage> images; // row by row, all of one size
    int columns = 1;
    QStringList columnLabels;
    QStringList rowLabels;
    bool setFirstColumnApart = false;
    int gap = 2; // between two pictures, in pixels
    int leastRows = 1;
    int marked = -1; // the picture that a view frames

    [[nodiscard]] int rows() const;
    [[nodiscard]] QSize sizeFor(QSize cell, const QFont& font) const;
    // Where a picture lies when the grid is as large as fits in `area`.
    [[nodiscard]] QRect cellRect(int index, QSize area, const QFont& font) const;
    void paint(QPainter& painter, QSize area) const; // labels take the painter's font and pen
    // Black on white, with the pictures at their own size, or all enlarged to `leastWidth`.
    [[nodiscard]] QImage toImage(const QString& caption = {}, int leastWidth = 0) const;

private:
    // The width that the rows' labels take, and the height that the columns' labels take.
    [[nodiscard]] QSize labelRoom(const QFontMetrics& metrics) const;
    void paintColumnLabels(QPainter& painter, QSize area) const;
    void paintRowLabels(QPainter& painter, QSize area) const;
};

} // namespace disenib
