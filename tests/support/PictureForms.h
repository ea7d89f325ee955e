#pragma once

#include "model/core/Random.h"
#include "model/data/pictures/Pictures.h"

#include <QBuffer>
#include <QPainter>

// Makes picture files of a digit, in the forms that people bring.
namespace disenib {

inline const QStringList pictureForms{
    "drawing",         "scan",         "photo", "on a table", "black on transparent", "white on transparent",
    "rotated by EXIF", "12 megapixels"};

// Grainy, unevenly lit paper, with the edge of a shadow across it.
inline void shade(QImage& photo, Random& random) {
    const double edge = photo.width() * (0.5 + random.within(0.3));
    const double lean = random.within(0.8);
    for (int y = 0; y < photo.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(photo.scanLine(y));
        for (int x = 0; x < photo.width(); ++x) {
            const double inShadow =
                std::clamp((x + lean * (y - photo.height() / 2.0) - edge) * 25 / photo.width(), 0.0, 1.0);
            const double light = (0.95 - 0.2 * y / photo.height()) * (1 - 0.45 * inShadow) + random.within(0.03);
            row[x] = qRgb(qRound(qRed(row[x]) * light), qRound(qGreen(row[x]) * light), qRound(qBlue(row[x]) * light));
        }
    }
}

// The size and the colours of a picture in one of the forms.
struct PictureStyle {
    QSize size;
    QColor ground;
    QColor ink;
    bool isPhoto = false;
};

inline PictureStyle styleOfForm(const QString& form) {
    const QSize small(300, 280);
    if (form == "drawing") {
        return {small, Qt::black, Qt::white};
    }
    if (form == "scan") {
        return {small, Qt::white, Qt::black};
    }
    if (form == "black on transparent") {
        return {small, Qt::transparent, Qt::black};
    }
    if (form == "white on transparent") {
        return {small, Qt::transparent, Qt::white};
    }
    const QColor cream(245, 238, 220);
    const QColor bluePen(30, 40, 110);
    return {form == "12 megapixels" ? QSize(4000, 3000) : QSize(800, 600), cream, bluePen, true};
}

// Image `index` of `pixels`, at a random size and off centre.
inline QImage digitInStyle(const Array& pixels, int index, const PictureStyle& style, Random& random) {
    const QSize size = style.size;
    const int scale = std::max(2, qRound(size.height() / 28.0 * (0.6 + random.within(0.3))));
    QImage coverage = toPicture(pixels, index, scale);
    for (uchar& value : std::span(coverage.bits(), coverage.sizeInBytes())) {
        value = std::clamp((value - 110) * 8, 0, 255); // a pen's edge is sharp
    }
    QImage ink(coverage.size(), QImage::Format_ARGB32);
    ink.fill(style.ink);
    ink.setAlphaChannel(coverage);

    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(style.ground);
    const int top = random.below(size.height() - ink.height());
    const int left = random.below(size.width() - ink.width());
    QPainter(&picture).drawImage(left, top, ink);
    return picture;
}

inline QImage laidOnATable(const QImage& paper, Random& random) {
    QImage table(paper.size(), paper.format());
    table.fill(QColor(110, 75, 50));
    QPainter painter(&table);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.rotate(random.within(4));
    painter.drawImage(QRect(100, 70, 600, 450), paper);
    painter.end();
    return table;
}

// The bytes of a file that holds image `index` of `pixels` in that form.
inline QByteArray pictureFile(const Array& pixels, int index, const QString& form, Random& random) {
    const PictureStyle style = styleOfForm(form);
    QImage picture = digitInStyle(pixels, index, style, random);
    if (form == "on a table") {
        picture = laidOnATable(picture, random);
    }
    if (style.isPhoto) {
        shade(picture, random);
    }

    QBuffer file;
    if (form != "rotated by EXIF") {
        picture.save(&file, style.isPhoto ? "jpeg" : "png");
        return file.data();
    }
    picture.transformed(QTransform().rotate(-90)).save(&file, "jpeg");
    const QByteArray turnClockwise =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    return QByteArray(file.data()).insert(2, turnClockwise);
}

} // namespace disenib
