#pragma once

#include <opencv2/core.hpp>

// Takes the print of a form out of a page.
namespace disenib {

// Wipes the boxes and the lines out of `ink`, which is U8 with 0 for none.
void eraseForm(cv::Mat& ink);

} // namespace disenib
