#pragma once

#include "model/core/Array.h"

#include <QImage>
#include <opencv2/core.hpp>

namespace disenib {

// U8, grey or RGB. What is transparent turns black, or white if all the rest is dark.
// `white` is the share of the picture's full value that becomes 255.
cv::Mat pixelsOf(const QImage& picture, double white = 1);

// 255, or 65,535 for 16 bits a channel, and the picture's largest value on that scale.
double fullValueOf(const QImage& picture);
double brightestIn(const QImage& picture);

// Scaled to `shape` (height, width, channels), and continuous. It may share memory with `image`.
cv::Mat conformed(cv::Mat image, const Shape& shape, bool invert);

} // namespace disenib
