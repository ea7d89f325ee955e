#include "model/data/handwriting/Ruling.h"

#include <opencv2/imgproc.hpp>

namespace disenib {
namespace {

// At each pixel, the darkness of the long and nearly level line through it.
cv::Mat levelLines(const cv::Mat& ink) {
    constexpr int thinning = 6; // along the lines, where little detail is needed
    cv::Mat widened;            // so that a line may bend a little
    cv::dilate(ink, widened, cv::Mat::ones(3, 3, CV_8U));
    cv::resize(widened, widened, {ink.cols / thinning, ink.rows}, 0, 0, cv::INTER_NEAREST);
    const int length = (std::min(std::max(ink.cols, ink.rows) * 3 / 10, ink.cols * 4 / 5) / thinning) | 1;
    const int margin = ink.cols / 9;
    cv::Mat lines = cv::Mat::zeros(widened.size(), CV_8U);
    for (int turn = -20; turn <= 20; ++turn) {
        const double slope = 0.01 * turn * thinning;
        const cv::Matx23d shear(1, 0, 0, slope, 1, margin - slope * widened.cols / 2);
        cv::Mat level;
        cv::warpAffine(widened, level, shear, {widened.cols, ink.rows + 2 * margin}, cv::INTER_NEAREST,
                       cv::BORDER_CONSTANT, 255); // a line may leave the picture
        cv::morphologyEx(level, level, cv::MORPH_OPEN, cv::Mat::ones(1, length, CV_8U), {-1, -1}, 1,
                         cv::BORDER_CONSTANT, 0);
        cv::warpAffine(level.clone(), level, shear, widened.size(), cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
        lines = cv::max(lines, level);
    }
    cv::resize(lines, lines, ink.size(), 0, 0, cv::INTER_NEAREST);
    return lines;
}

// The most lines that one column crosses. A shadow is too wide to count.
int lineCount(const cv::Mat& isLine) {
    cv::Mat wide;
    cv::morphologyEx(isLine, wide, cv::MORPH_OPEN,
                     cv::Mat::ones(std::max(isLine.rows, isLine.cols) / 40 + 5, 1, CV_8U));
    const cv::Mat thin = isLine & ~wide;
    cv::Mat counts;
    cv::reduce(thin.rowRange(1, thin.rows) & ~thin.rowRange(0, thin.rows - 1), counts, 0, cv::REDUCE_SUM, CV_32S);
    return static_cast<int>(cv::norm(counts, cv::NORM_INF)) / 255;
}

} // namespace

void eraseRuling(cv::Mat& ink) {
    if (std::min(ink.rows, ink.cols) < 100) {
        return;
    }
    const cv::Mat across = levelLines(ink);
    const cv::Mat down = levelLines(ink.t()).t();
    const cv::Mat lines = cv::max(across, down);
    const double faintest = 8 + cv::mean(ink, lines < cv::mean(lines)[0] + 1)[0];
    const std::array counts{lineCount(across > faintest), lineCount(down.t() > faintest)};
    const double darkness = cv::mean(lines, lines > cv::mean(lines, lines > faintest)[0])[0];
    const bool isPale = darkness < 0.7 * cv::norm(ink, cv::NORM_INF);
    if (std::ranges::min(counts) < 3 && (std::ranges::max(counts) < 4 || !isPale)) {
        return;
    }
    // A long stroke of a digit is darker than the lines, and stays.
    cv::Mat bound;
    cv::dilate(cv::min(across, darkness * 1.1) / 2 + cv::min(down, darkness * 1.1) / 2 +
                   cv::min(lines, darkness * 1.1) * 0.65,
               bound, cv::Mat::ones(3, 3, CV_8U));
    cv::Mat kept = ink.clone();
    kept.setTo(0, (ink < bound + 6) & (bound > faintest));
    // What a line has cut out of a stroke is put back.
    const int gap =
        2 * cvRound(0.6 * cv::countNonZero(across > faintest) / std::max(counts[0] * ink.cols, ink.cols) + 2) + 1;
    cv::morphologyEx(kept, kept, cv::MORPH_CLOSE, cv::getStructuringElement(cv::MORPH_ELLIPSE, {gap, gap}));
    ink = cv::min(ink, kept);
}

} // namespace disenib
