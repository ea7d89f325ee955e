#pragma once

#include "model/core/Array.h"

#include <QImage>
#include <opencv2/core.hpp>

// Moves pixels between arrays, Qt's pictures and OpenCV's matrices, and scales them.
namespace disenib {

// One image of `pixels`, which are U8 [N, height, width, channels]. It shares their memory, so it must only be read.
cv::Mat imageAt(const Array& pixels, int index);

// U8 [N, height, width, channels], from whole matrices that each have that `shape`.
Array arrayOfImages(const std::vector<cv::Mat>& images, const Shape& shape);

// It shares the picture's memory. `type` must fit the picture's format.
cv::Mat matrixOver(QImage& picture, int type);

// The darkest and the brightest value, in any channel, of a picture's visible parts.
struct Tones {
    double darkest = 255;
    double brightest = 0;
    bool isSeeThrough = false; // only then are the others measured
};
Tones tonesOf(const QImage& picture);

// The one grey that fills the transparent parts of all these pictures. It is black unless that would hide one of them,
// then white, and then the middle grey.
int backdropFor(const std::vector<Tones>& pictures);

// U8, grey or RGB, with `backdrop` behind what is transparent. `white` is the share of the picture's full value that
// becomes 255.
cv::Mat pixelsOf(const QImage& picture, int backdrop, double white = 1);

// 255, or 65,535 for 16 bits a channel.
double fullValueOf(const QImage& picture);
// The picture's largest value on that scale.
double brightestIn(const QImage& picture);

// Scaled to `shape` (height, width, channels), and continuous. It may share memory with `image`.
cv::Mat conformed(cv::Mat image, const Shape& shape, bool invert);

Array scaledImages(const Array& pixels, const Shape& shape); // each of them, likewise

// In the middle of a square of this tone, with a margin.
cv::Mat onPaper(const cv::Mat& image, int paper);
inline constexpr int sideOfPaper = 64; // that such squares are scaled to

int longestSide(cv::Size size);
cv::Mat scaledToSide(const cv::Mat& image, int longest);
cv::Mat withMargin(const cv::Mat& image, int margin, int borderType = cv::BORDER_CONSTANT);

} // namespace disenib
