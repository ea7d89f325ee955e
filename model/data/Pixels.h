#pragma once

#include "model/core/Array.h"

#include <QImage>
#include <opencv2/core.hpp>

namespace disenib {

// U8, grey or RGB. What is transparent turns black, or white if all the rest is dark.
cv::Mat pixelsOf(const QImage& picture);

// Scaled to `shape` (height, width, channels), and continuous. It may share memory with `image`.
cv::Mat conformed(cv::Mat image, const Shape& shape, bool invert);

} // namespace disenib
