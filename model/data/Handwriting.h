#pragma once

#include "model/core/Samples.h"

#include <QImage>

namespace disenib {

// Whether these images were prepared as MNIST's were: 28x28, light on dark, fitted into 20x20 and centred.
bool holdsPreparedDigits(const Samples& images);

// Finds the digits in a photo, scan or drawing, and prepares each in that way, in reading order. U8 [N, 28, 28, 1].
// Throws Error for a blank picture or a mere dot.
// `boxes` gets the place of each, in shares of the picture's sides.
Array preparedDigits(const QImage& picture, QList<QRectF>* boxes = nullptr);

} // namespace disenib
