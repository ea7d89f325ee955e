#pragma once

#include "model/core/Text.h"

#include <QImage>
#include <QTransform>
#include <opencv2/core.hpp>

// The steps from a photo of a page to its glyphs, whatever the light and the paper. Every matrix is U8.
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

// Wipes the boxes and the lines out of `ink`, which is U8 with 0 for none.
void eraseForm(cv::Mat& ink);

// `ink` is U8, and says how dark each pixel is against the paper. A page with no such lines stays as it is.
void eraseRuling(cv::Mat& ink);

struct Paper {
    QImage picture;
    QTransform toPhoto; // from shares of its sides to shares of the photo's

    [[nodiscard]] Paper turnedRight() const;
};

// The sheet alone, with more paper in place of the desk round it. Where no desk shows, it is the whole photo.
Paper paperIn(const QImage& photo);

// Whether there are several marks, and nearly all are wider than tall.
bool liesOnItsSide(const cv::Mat& ink);

// Each glyph's own ink, in reading order, as a cropped view of a whole page. Specks are left out.
std::vector<cv::Mat> separateGlyphs(const cv::Mat& ink);

} // namespace disenib
