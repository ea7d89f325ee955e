#pragma once

#include "model/core/Array.h"

#include <opencv2/core.hpp>

namespace disenib {

// One picture, as a ground and what stands out from it.
struct Foreground {
    cv::Scalar ground;     // the usual colour of the border
    double plainShare = 0; // of the border that has this colour
    cv::Mat distance;      // U8: how far each pixel is from the ground, in the channel where it is furthest
    double contrast = 0;   // the largest distance
    cv::Scalar inkColour;  // of the pixel that has it

    [[nodiscard]] bool isBlank() const;
    [[nodiscard]] cv::Mat ink() const; // the distance, stretched to a peak of 255
};

// `image` is U8, grey or RGB.
Foreground foregroundOf(const cv::Mat& image);

// One image of `pixels`, which are U8 [N, height, width, channels]. It shares their memory, so it must only be read.
cv::Mat imageAt(const Array& pixels, int index);

// The value that this share of `values` lies below. It is 0 for none.
double quantileOf(std::vector<double> values, double share);

} // namespace disenib
