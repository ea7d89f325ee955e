#include "model/data/handwriting/Forms.h"

#include "model/data/handwriting/Ink.h"

#include <algorithm>

// Finds a form's boxes as rectangular holes, and its lines by a Hough transform.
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

} // namespace disenib
