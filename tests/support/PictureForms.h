#pragma once

#include "model/core/Random.h"
#include "model/data/pictures/Pictures.h"

#include <QBuffer>
#include <QPainter>

namespace disenib {

// The ways that people bring one digit.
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

// The bytes of a file that holds image `index` of `pixels` in that form, at a random size and off centre.
inline QByteArray pictureFile(const Array& pixels, int index, const QString& form, Random& random) {
    const bool isPhoto =
        form == "photo" || form == "on a table" || form == "rotated by EXIF" || form == "12 megapixels";
    const bool isLight = form == "drawing" || form == "white on transparent";
    const QSize size = form == "12 megapixels" ? QSize(4000, 3000) : isPhoto ? QSize(800, 600) : QSize(300, 280);
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(form.endsWith("transparent") ? QColor(Qt::transparent)
                 : isLight                    ? QColor(Qt::black)
                 : isPhoto                    ? QColor(245, 238, 220)
                                              : QColor(Qt::white));

    QImage coverage = toPicture(pixels, index, std::max(2, qRound(size.height() / 28.0 * (0.6 + random.within(0.3)))));
    for (uchar& value : std::span(coverage.bits(), coverage.sizeInBytes())) {
        value = std::clamp((value - 110) * 8, 0, 255); // a pen's edge is sharp
    }
    QImage ink(coverage.size(), QImage::Format_ARGB32);
    ink.fill(isLight ? QColor(Qt::white) : isPhoto ? QColor(30, 40, 110) : QColor(Qt::black));
    ink.setAlphaChannel(coverage);
    QPainter(&picture).drawImage(random.below(size.width() - ink.width()), random.below(size.height() - ink.height()),
                                 ink);
    if (form == "on a table") {
        const QImage paper = picture;
        picture.fill(QColor(110, 75, 50));
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate(random.within(4));
        painter.drawImage(QRect(100, 70, 600, 450), paper);
    }
    if (isPhoto) {
        shade(picture, random);
    }

    QBuffer file;
    if (form != "rotated by EXIF") {
        picture.save(&file, isPhoto ? "jpeg" : "png");
        return file.data();
    }
    picture.transformed(QTransform().rotate(-90)).save(&file, "jpeg");
    const QByteArray turnClockwise =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    return QByteArray(file.data()).insert(2, turnClockwise);
}

} // namespace disenib
