#pragma once

#include <opencv2/core.hpp>

// Takes the lines of ruled or squared paper out of a page.
namespace disenib {

// `ink` is U8, and says how dark each pixel is against the paper. A page with no such lines stays as it is.
void eraseRuling(cv::Mat& ink);

} // namespace disenib
