#pragma once

#include "model/core/Dataset.h"

#include <QImage>

namespace disenib {

inline constexpr int maxPictureMegapixels = 64;

// One image of `pixels` (U8 [N, height, width, channels]), enlarged `scale` times with smooth strokes.
QImage toPicture(const Array& pixels, int index, int scale);

// Upright, whatever its name says it is. Throws Error for a file that is unreadable or too large.
QImage readPicture(const QString& path);

// `picture` on black, scaled to `shape` (height, width, channels). U8 [1, height, width, channels].
Array resized(const QImage& picture, const Shape& shape);

// What a model that was trained on images like `gallery` should see of `picture`: for MNIST's kind of digits
// MNIST's own preparation, and for any other data the same resize. Throws Error if there is nothing to see.
Array prepared(const QImage& picture, const ImageSet& gallery);

// Reads and prepares. Every Error names the file.
Array loadPicture(const QString& path, const ImageSet& gallery);

} // namespace disenib
