#pragma once

#include "model/core/Samples.h"

#include <QImage>

namespace disenib {

inline constexpr int maxPictureMegapixels = 64;

// One image of `pixels` (U8 [N, height, width, channels]), enlarged `scale` times with smooth strokes.
QImage toPicture(const Array& pixels, int index, int scale);

// Every image of `pixels`, enlarged to about `side` pixels. Vectors give none.
QList<QImage> picturesOf(const Array& pixels, int side);

// Upright, whatever its name says it is. Throws Error for a file that is unreadable or too large.
QImage readPicture(const QString& path);

struct PictureHeader {
    QSize size; // upright; empty if it is no picture
    bool isGrey = false;
};
PictureHeader readPictureHeader(const QString& path);

// What a model that was trained on images like `gallery` should see of `picture`: for MNIST's kind of digits
// MNIST's own preparation of each digit, and for any other data the same resize, inverted if the data was.
// `boxes` gets where the digits were found. Throws Error if there is nothing to see.
Array prepared(const QImage& picture, const Samples& gallery, bool invert = false, QList<QRectF>* boxes = nullptr);

// Reads and prepares. Every Error names the file.
Array loadPicture(const QString& path, const Samples& gallery, bool invert = false);

} // namespace disenib
