#pragma once

#include "model/core/Text.h"

#include <QImage>
#include <opencv2/core.hpp>

// From a picture of a page to its ink, whatever the light and the paper. Every matrix is U8.
namespace disenib {

// At most `mostSide` pixels long, and with nothing transparent.
cv::Mat greyOf(const QImage& picture, int mostSide);

// Whether the ink is darker than the paper. Throws Error if there is none.
bool hasDarkInk(const cv::Mat& grey);

// The ink of a page that is dark on light, from 0 for the paper to 255. It has no shadows, no ruling, and nothing that
// is wider than `reach`. Throws Error if there is none.
cv::Mat inkOfPage(const cv::Mat& darkOnLight, int reach);

// A thin pen is paler than a thick one, so this measures each stroke against the darkest within `reach`.
cv::Mat evened(const cv::Mat& ink, int reach);

Error blankPictureError();

} // namespace disenib
