#pragma once

#include <opencv2/core.hpp>

// Cuts a page's ink into glyphs. The ink is U8, with 0 where there is none.
namespace disenib {

// Whether there are several marks, and nearly all are wider than tall.
bool liesOnItsSide(const cv::Mat& ink);

// Each glyph's own ink, in reading order, as a cropped view of a whole page. Specks are left out.
std::vector<cv::Mat> separateGlyphs(const cv::Mat& ink);

} // namespace disenib
