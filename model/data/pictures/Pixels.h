#pragma once

#include "model/core/Array.h"

#include <QImage>
#include <opencv2/core.hpp>

namespace disenib {

// The darkest and the brightest value, in any channel, of a picture's visible parts.
struct Tones {
    double darkest = 255;
    double brightest = 0;
    bool isSeeThrough = false;
};
Tones tonesOf(const QImage& picture);

// The one grey that fills the transparent parts of all these pictures. It is black unless that would hide one of them,
// then white, and then the middle grey.
int backdropFor(const std::vector<Tones>& pictures);

// U8, grey or RGB, with `backdrop` behind what is transparent.
// `white` is the share of the picture's full value that becomes 255.
cv::Mat pixelsOf(const QImage& picture, int backdrop, double white = 1);

// 255, or 65,535 for 16 bits a channel, and the picture's largest value on that scale.
double fullValueOf(const QImage& picture);
double brightestIn(const QImage& picture);

// Scaled to `shape` (height, width, channels), and continuous. It may share memory with `image`.
cv::Mat conformed(cv::Mat image, const Shape& shape, bool invert);

} // namespace disenib
