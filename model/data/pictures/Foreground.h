#pragma once

#include <opencv2/core.hpp>

// One picture, as a ground and what stands out from it.
namespace disenib {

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

// For summing up a measure of many pictures: the value that this share of `values` lies below. Both are 0 for none.
double quantileOf(std::vector<double> values, double share);
double medianOf(const std::vector<double>& values);

} // namespace disenib
