#pragma once

#include <opencv2/core.hpp>

namespace disenib {

// All of these take a page's ink: U8, 0 where there is none.

// Twice the area over the perimeter.
double strokeWidth(const cv::Mat& ink);

// Whether there are several marks, and nearly all are wider than tall.
bool liesOnItsSide(const cv::Mat& ink);

// Wipes out the boxes and the lines of a form.
void eraseForm(cv::Mat& ink);

// Each digit's own ink, cropped, in reading order. Specks are left out.
std::vector<cv::Mat> separateDigits(const cv::Mat& ink);

} // namespace disenib
