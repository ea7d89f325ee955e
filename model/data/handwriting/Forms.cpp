#include "model/data/handwriting/PageInk.h"

#include "model/data/handwriting/Ink.h"

#include <algorithm>

// Takes what was printed out of a page: its ruling, and the boxes of a form.
namespace disenib {
namespace {

// The holes in the strokes that are rectangles, and wide enough to write in.
std::vector<Outline> findCells(const cv::Mat& strokes, double stroke) {
    constexpr double leastSideInStrokes = 4;
    constexpr double leastSquareness = 0.93;
    std::vector<Outline> cells;
    for (const Outline& outline : outlinesOf(strokes, cv::RETR_LIST)) {
        Outline hull;
        cv::convexHull(outline, hull);
        const cv::Size2f size = cv::minAreaRect(hull).size;
        const bool isHole = cv::contourArea(outline, true) > 0;
        const bool isWide = std::min(size.width, size.height) > leastSideInStrokes * stroke;
        if (isHole && isWide && cv::contourArea(hull) > leastSquareness * size.area()) {
            cells.push_back(hull);
        }
    }
    return cells;
}

// A box is a cell with ink in it. Its empty neighbours go with it, since they are one piece of ink.
void eraseBoxes(cv::Mat& ink) {
    constexpr int softEdge = 7; // the side of the square that takes a line's blur with it
    const cv::Mat strokes = strokesOf(ink);
    const double stroke = strokeWidth(ink);
    const std::vector<Outline> cells = findCells(strokes, stroke);
    if (cells.empty()) {
        return;
    }
    const cv::Mat inside = morphed(maskInside(cells, ink.size()), cv::MORPH_ERODE, stroke + 2);
    for (const Outline& piece : outlinesOf(strokes)) {
        const cv::Mat whole = maskInside({piece}, ink.size());
        const bool holdsWriting = cv::countNonZero(whole & inside & strokes) > 2 * stroke * stroke;
        if (holdsWriting) {
            ink.setTo(0, morphed(whole, cv::MORPH_DILATE, softEdge) & ~inside);
        }
    }
}

// The upright run of ink in column `x` that passes within a pixel of row `middle`. It is empty if there is none.
cv::Rect uprightRunAt(const cv::Mat1b& strokes, int x, int middle) {
    const auto isInk = [&](int y) { return y >= 0 && y < strokes.rows && strokes(y, x) > 0; };
    for (const int start : {middle, middle - 1, middle + 1}) {
        if (!isInk(start)) {
            continue;
        }
        int top = start;
        while (isInk(top - 1)) {
            --top;
        }
        int bottom = start;
        while (isInk(bottom)) {
            ++bottom;
        }
        return {x, top, 1, bottom - top};
    }
    return {};
}

// The longest unbroken stretch of ink along a nearly level line, as the upright run in each of its columns.
std::vector<cv::Rect> runsAlong(const cv::Mat1b& strokes, float distance, float angle) {
    std::vector<cv::Rect> longest;
    std::vector<cv::Rect> current;
    for (int x = 0; x < strokes.cols; ++x) {
        const int middle = cvRound((distance - static_cast<float>(x) * std::cos(angle)) / std::sin(angle));
        const cv::Rect run = uprightRunAt(strokes, x, middle);
        if (!run.empty()) {
            current.push_back(run);
        }
        if (run.empty() || x + 1 == strokes.cols) {
            if (current.size() > longest.size()) {
                longest = current;
            }
            current.clear();
        }
    }
    return longest;
}

// Wipes out the straight, level strokes that are thin and longer than `leastLength`. What crosses or touches them
// stays.
void eraseLines(cv::Mat& ink, double leastLength) {
    constexpr std::size_t mostLines = 400;
    constexpr double angleStep = CV_PI / 720;
    constexpr double leastAngle = 0.43 * CV_PI; // a level line has half of pi
    constexpr double mostAngle = 0.57 * CV_PI;
    constexpr double leastLengthInWidths = 12;
    const cv::Mat1b strokes = strokesOf(ink);
    std::vector<cv::Vec2f> lines;
    cv::HoughLines(strokes, lines, 1, angleStep, cvRound(leastLength / 2), 0, 0, leastAngle, mostAngle);
    lines.resize(std::min(lines.size(), mostLines));
    for (const cv::Vec2f& line : lines) {
        std::vector<cv::Rect> runs = runsAlong(strokes, line[0], line[1]);
        if (runs.empty()) {
            continue;
        }
        std::ranges::sort(runs, {}, &cv::Rect::height);
        const int thickness = runs[runs.size() / 2].height;
        if (static_cast<double>(runs.size()) <= std::max(leastLength, leastLengthInWidths * thickness)) {
            continue;
        }
        for (const cv::Rect& run : runs) {
            const bool isLineAlone = run.height <= thickness + 2;
            if (isLineAlone) {
                const cv::Rect withSoftEdge(run.x, run.y - 1, 1, run.height + 2);
                ink(withSoftEdge & cv::Rect({}, ink.size())) = 0;
            }
        }
    }
}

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

void eraseForm(cv::Mat& ink) {
    constexpr double shortestLine = 20;
    constexpr double leastLengthInGlyphs = 1.35;
    eraseBoxes(ink);
    // A form's line is much longer than the glyphs are tall, and their height shows once no long line joins them.
    cv::Mat apart = ink.clone();
    eraseLines(apart, std::max(shortestLine, ink.cols / 5.0));
    eraseLines(ink, std::max(shortestLine, leastLengthInGlyphs * tallestPiece(apart)));
}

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
