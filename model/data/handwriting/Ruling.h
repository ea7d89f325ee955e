#pragma once

#include <opencv2/core.hpp>

namespace disenib {

// Wipes the lines of ruled or squared paper out of `ink`, which is U8 and says how dark each pixel is against the
// paper. A page with no such lines stays as it is.
void eraseRuling(cv::Mat& ink);

} // namespace disenib
