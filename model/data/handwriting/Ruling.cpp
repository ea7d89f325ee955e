#include "model/data/handwriting/Ruling.h"

#include "model/data/handwriting/Ink.h"

// Finds long, faint lines in both directions, and keeps the strokes that cross them.
namespace disenib {
namespace {

// At each pixel, the darkness of the long and nearly level line through it. Each slope is sheared level in turn.
cv::Mat levelLines(const cv::Mat& ink) {
    constexpr int thinning = 6; // along the lines, where little detail is needed
    constexpr double slopeStep = 0.01;
    constexpr int mostSlopeSteps = 20;
    cv::Mat widened = morphed(ink, cv::MORPH_DILATE, 3); // so that a line may bend a little
    cv::resize(widened, widened, {ink.cols / thinning, ink.rows}, 0, 0, cv::INTER_NEAREST);
    const int leastLength = std::min(std::max(ink.cols, ink.rows) * 3 / 10, ink.cols * 4 / 5);
    const cv::Mat bar = cv::Mat::ones(1, (leastLength / thinning) | 1, CV_8U);
    const int margin = ink.cols / 9; // for the steepest shear
    cv::Mat lines = cv::Mat::zeros(widened.size(), CV_8U);
    for (int steps = -mostSlopeSteps; steps <= mostSlopeSteps; ++steps) {
        const double slope = slopeStep * steps * thinning;
        const cv::Matx23d shear(1, 0, 0, slope, 1, margin - slope * widened.cols / 2);
        cv::Mat level;
        // The border counts as ink, since a line may leave the picture.
        cv::warpAffine(widened, level, shear, {widened.cols, ink.rows + 2 * margin}, cv::INTER_NEAREST,
                       cv::BORDER_CONSTANT, 255);
        cv::morphologyEx(level, level, cv::MORPH_OPEN, bar, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
        cv::Mat found;
        cv::warpAffine(level, found, shear, widened.size(), cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
        lines = cv::max(lines, found);
    }
    cv::resize(lines, lines, ink.size(), 0, 0, cv::INTER_NEAREST);
    return lines;
}

// The most lines that one column crosses. A shadow is too wide to count.
int lineCount(const cv::Mat& isLine) {
    const int leastShadowWidth = std::max(isLine.rows, isLine.cols) / 40 + 5;
    cv::Mat shadows;
    cv::morphologyEx(isLine, shadows, cv::MORPH_OPEN, cv::Mat::ones(leastShadowWidth, 1, CV_8U));
    const cv::Mat thin = isLine & ~shadows;
    const cv::Mat upperEdges = thin.rowRange(1, thin.rows) & ~thin.rowRange(0, thin.rows - 1);
    cv::Mat sums;
    cv::reduce(upperEdges, sums, 0, cv::REDUCE_SUM, CV_32S);
    return static_cast<int>(cv::norm(sums, cv::NORM_INF)) / 255;
}

struct Ruling {
    cv::Mat across; // as levelLines() gives them
    cv::Mat down;
    cv::Mat both;
    double faintest = 0; // what is paler is the paper's grain
    double darkness = 0; // of a usual line
    int countAcross = 0;
    int countDown = 0;
};

Ruling findRuling(const cv::Mat& ink) {
    constexpr double leastDepth = 8; // grey levels
    Ruling ruling{.across = levelLines(ink), .down = levelLines(ink.t()).t()};
    ruling.both = cv::max(ruling.across, ruling.down);
    const cv::Mat betweenLines = ruling.both < cv::mean(ruling.both)[0] + 1;
    ruling.faintest = leastDepth + cv::mean(ink, betweenLines)[0];
    const double meanOfLines = cv::mean(ruling.both, ruling.both > ruling.faintest)[0];
    ruling.darkness = cv::mean(ruling.both, ruling.both > meanOfLines)[0];
    ruling.countAcross = lineCount(ruling.across > ruling.faintest);
    ruling.countDown = lineCount(ruling.down.t() > ruling.faintest);
    return ruling;
}

// Lines in one direction alone might be writing, unless they are paler than the ink.
bool isRuled(const cv::Mat& ink, const Ruling& ruling) {
    constexpr int leastLinesOfSquares = 3;
    constexpr int leastParallelLines = 4;
    constexpr double darkestShare = 0.7; // of the darkest ink
    const auto [fewer, more] = std::minmax(ruling.countAcross, ruling.countDown);
    const bool isPale = ruling.darkness < darkestShare * cv::norm(ink, cv::NORM_INF);
    return fewer >= leastLinesOfSquares || (more >= leastParallelLines && isPale);
}

// At each pixel, the darkest that the ruling alone could make it. Two lines are darker where they cross.
cv::Mat boundOfRuling(const Ruling& ruling) {
    constexpr double allowance = 1.1;
    constexpr double weightOfDarker = 0.65;
    const double darkest = ruling.darkness * allowance;
    const cv::Mat bound = cv::min(ruling.across, darkest) / 2 + cv::min(ruling.down, darkest) / 2 +
                          cv::min(ruling.both, darkest) * weightOfDarker;
    return morphed(bound, cv::MORPH_DILATE, 3);
}

// The odd side of a disc that spans the gap which a line leaves in a stroke.
int gapSizeOf(const Ruling& ruling) {
    constexpr double radiusInWidths = 0.6;
    const int lineLength = std::max(ruling.countAcross, 1) * ruling.across.cols;
    const int radius = cvRound(radiusInWidths * cv::countNonZero(ruling.across > ruling.faintest) / lineLength + 2);
    return 2 * radius + 1;
}

} // namespace

void eraseRuling(cv::Mat& ink) {
    constexpr int leastSide = 100; // a smaller picture is a crop of one glyph
    constexpr int noise = 6;       // grey levels
    if (std::min(ink.rows, ink.cols) < leastSide) {
        return;
    }
    const Ruling ruling = findRuling(ink);
    if (!isRuled(ink, ruling)) {
        return;
    }
    // A long stroke of a glyph is darker than the lines, and stays.
    const cv::Mat bound = boundOfRuling(ruling);
    cv::Mat kept = ink.clone();
    kept.setTo(0, (ink < bound + noise) & (bound > ruling.faintest));
    // What a line has cut out of a stroke is put back.
    const int gap = gapSizeOf(ruling);
    cv::morphologyEx(kept, kept, cv::MORPH_CLOSE, cv::getStructuringElement(cv::MORPH_ELLIPSE, {gap, gap}));
    ink = cv::min(ink, kept);
}

} // namespace disenib
