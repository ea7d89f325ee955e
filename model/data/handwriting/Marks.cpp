#include "model/data/handwriting/Marks.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace disenib {
namespace {

using Outline = std::vector<cv::Point>;

std::vector<Outline> outlinesOf(const cv::Mat& mask, int mode = cv::RETR_EXTERNAL) {
    std::vector<Outline> outlines;
    cv::findContours(mask, outlines, mode, cv::CHAIN_APPROX_SIMPLE);
    return outlines;
}

cv::Mat filled(const std::vector<Outline>& outlines, cv::Size size) {
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    std::ranges::for_each(outlines, [&](const Outline& outline) { cv::fillPoly(mask, std::vector{outline}, 255); });
    return mask;
}

cv::Mat morphed(const cv::Mat& mask, int operation, double width, double height) {
    cv::Mat result;
    cv::morphologyEx(mask, result, operation, cv::Mat::ones(cvRound(height) | 1, cvRound(width) | 1, CV_8U));
    return result;
}

// A box is a rectangular hole with ink in it. Its empty neighbours go with it, since they are one piece of ink.
void eraseBoxes(cv::Mat& ink) {
    const cv::Mat strokes = ink > 63;
    const double stroke = strokeWidth(ink);
    std::vector<Outline> cells;
    for (const Outline& outline : outlinesOf(strokes, cv::RETR_LIST)) {
        Outline hull;
        cv::convexHull(outline, hull);
        const cv::Size2f size = cv::minAreaRect(hull).size;
        const bool isHole = cv::contourArea(outline, true) > 0;
        if (isHole && std::min(size.width, size.height) > 4 * stroke && cv::contourArea(hull) > 0.93 * size.area()) {
            cells.push_back(hull);
        }
    }
    const cv::Mat inside = morphed(filled(cells, ink.size()), cv::MORPH_ERODE, stroke + 2, stroke + 2);
    for (const Outline& piece : cells.empty() ? cells : outlinesOf(strokes)) {
        const cv::Mat whole = filled({piece}, ink.size());
        if (cv::countNonZero(whole & inside & strokes) > 2 * stroke * stroke) {
            ink.setTo(0, morphed(whole, cv::MORPH_DILATE, 7, 7) & ~inside);
        }
    }
}

// The longest unbroken stretch of ink along a nearly level line, as the upright run of ink in each of its columns.
std::vector<cv::Rect> runsAlong(const cv::Mat1b& strokes, const cv::Vec2f& line) {
    std::vector<cv::Rect> longest;
    std::vector<cv::Rect> runs;
    for (int x = 0; x <= strokes.cols; ++x) {
        const auto isInk = [&](int y) { return x < strokes.cols && y >= 0 && y < strokes.rows && strokes(y, x) > 0; };
        const int middle = cvRound((line[0] - static_cast<float>(x) * std::cos(line[1])) / std::sin(line[1]));
        int top = isInk(middle) ? middle : isInk(middle - 1) ? middle - 1 : middle + 1;
        int bottom = top;
        for (; isInk(bottom); ++bottom) {
        }
        for (; bottom > top && isInk(top - 1); --top) {
        }
        if (bottom > top) {
            runs.emplace_back(x, top, 1, bottom - top);
        } else {
            longest = runs.size() > longest.size() ? runs : longest;
            runs.clear();
        }
    }
    return longest;
}

// Wipes out the straight, level strokes that are thin and longer than `leastLength`. What crosses or touches them
// stays.
void eraseLines(cv::Mat& ink, double leastLength) {
    constexpr std::size_t mostLines = 400;
    const cv::Mat1b strokes = ink > 63;
    std::vector<cv::Vec2f> lines;
    cv::HoughLines(strokes, lines, 1, CV_PI / 720, cvRound(leastLength / 2), 0, 0, 0.43 * CV_PI, 0.57 * CV_PI);
    lines.resize(std::min(lines.size(), mostLines));
    for (const cv::Vec2f& line : lines) {
        std::vector<cv::Rect> runs = runsAlong(strokes, line);
        std::ranges::sort(runs, {}, &cv::Rect::height);
        const int thickness = runs.empty() ? 0 : runs[runs.size() / 2].height;
        for (const cv::Rect& run : runs) {
            if (static_cast<double>(runs.size()) > std::max(leastLength, 12.0 * thickness) &&
                run.height <= thickness + 2) {
                ink(cv::Rect(run.x, run.y - 1, 1, run.height + 2) & cv::Rect({}, ink.size())) = 0;
            }
        }
    }
}

int tallestPiece(const cv::Mat& ink) {
    int tallest = 0;
    for (const Outline& piece : outlinesOf(ink > 63)) {
        tallest = std::max(tallest, cv::boundingRect(piece).height);
    }
    return tallest;
}

struct Mark {
    std::vector<Outline> pieces;
    cv::Rect box;
    double mass = 0;
};

// How far `a` is from being a piece of the same digit as `b`, where digits are about `height` tall. Above 1 it is not.
double separation(const cv::Rect& a, const cv::Rect& b, double height) {
    const cv::Rect both = a | b;
    const int across = both.width - a.width - b.width; // below 0 where one is above the other
    const int down = both.height - a.height - b.height;
    const int shorter = std::min(a.height, b.height);
    const bool areHalves = down > -0.5 * shorter && across < 0.1 * height && down < 0.15 * height;
    const bool isFragment = shorter < 0.55 * std::max(a.height, b.height) && both.height < 1.4 * height;
    const bool isInside = (a & b).area() > 0.8 * std::min(a.area(), b.area());
    return isInside ? 0 : areHalves || isFragment ? std::max({across, down, 0}) / (0.3 * height) : 2;
}

std::vector<Mark> marksOf(const cv::Mat& ink) {
    constexpr std::size_t mostPieces = 600;
    std::vector<Mark> marks;
    for (const Outline& outline : outlinesOf(morphed(ink > 63, cv::MORPH_CLOSE, 3, 3))) {
        const cv::Rect box = cv::boundingRect(outline);
        marks.push_back(
            {{outline}, box, static_cast<double>(cv::countNonZero(ink(box) > 190))}); // a shadow's tip is paler
    }
    std::ranges::sort(marks, std::greater(), &Mark::mass);
    marks.resize(std::min(marks.size(), mostPieces));
    std::erase_if(marks, [least = marks.empty() ? 0 : 0.01 * marks.front().mass](const Mark& mark) {
        return mark.mass <= least;
    });
    if (marks.empty()) {
        return marks;
    }
    const double height = std::ranges::max(marks, {}, [](const Mark& mark) { return mark.box.height; }).box.height;
    for (std::ptrdiff_t index = std::ssize(marks) - 1; index > 0; --index) { // each joins the nearest heavier one
        const Mark& mark = marks[index];
        const auto distance = [&](const Mark& other) { return separation(mark.box, other.box, height); };
        if (Mark& host = *std::ranges::min_element(marks.begin(), marks.begin() + index, {}, distance);
            distance(host) < 1) {
            host.pieces.insert(host.pieces.end(), mark.pieces.begin(), mark.pieces.end());
            host.box |= mark.box;
            host.mass += mark.mass;
            marks.erase(marks.begin() + index);
        }
    }
    std::erase_if(marks, [&, first = marks.front()](const Mark& mark) {
        return mark.mass < 0.06 * first.mass || mark.box.height < 0.3 * first.box.height;
    });
    std::erase_if(marks, [&, areMany = marks.size() > 3](const Mark& mark) { // a ruled line that leaves the picture
        return areMany && (mark.box.x < 3 || mark.box.br().x > ink.cols - 3) && mark.box.height > 12 * mark.box.width;
    });
    return marks;
}

// From the left, each mark continues the line whose last mark is most level with it. So a line may rise or fall.
std::vector<Mark> inReadingOrder(std::vector<Mark> marks) {
    const auto middle = [](const Mark& mark) { return mark.box.y + mark.box.height / 2.0; };
    std::ranges::sort(marks, {}, [](const Mark& mark) { return 2 * mark.box.x + mark.box.width; });
    std::vector<std::vector<Mark>> lines;
    for (const Mark& mark : marks) {
        const auto offset = [&](const std::vector<Mark>& line) {
            return std::abs(middle(line.back()) - middle(mark)) / std::max(mark.box.height, line.back().box.height);
        };
        const auto nearest = std::ranges::min_element(lines, {}, offset);
        (nearest == lines.end() || offset(*nearest) > 0.7 ? lines.emplace_back() : *nearest).push_back(mark);
    }
    std::ranges::sort(lines, {}, [&](const std::vector<Mark>& line) { return middle(line.front()); });
    marks.clear();
    std::ranges::for_each(lines,
                          [&](const std::vector<Mark>& line) { marks.insert(marks.end(), line.begin(), line.end()); });
    return marks;
}

// Digits that touch are cut where the least ink joins them.
void addDigits(const cv::Mat& ink, int tallest, std::vector<cv::Mat>& digits) {
    const cv::Mat digit = ink(cv::boundingRect(ink > 63));
    if (digit.cols < 1.45 * std::max(tallest, digit.rows) || digit.rows < 4 * strokeWidth(digit)) {
        digits.push_back(digit);
        return;
    }
    cv::Mat columns;
    cv::reduce(digit.colRange(digit.rows / 2, std::min(digit.rows * 5 / 4, digit.cols - digit.rows / 2)), columns, 0,
               cv::REDUCE_SUM, CV_32F);
    cv::Point thinnest;
    cv::minMaxLoc(columns, nullptr, nullptr, &thinnest);
    const std::array halves{digit.colRange(0, digit.rows / 2 + thinnest.x),
                            digit.colRange(digit.rows / 2 + thinnest.x, digit.cols)};
    if (std::ranges::any_of(halves, [&](const cv::Mat& half) { return tallestPiece(half) < 0.7 * digit.rows; })) {
        digits.push_back(digit); // one wide digit, such as a 5 with a long bar
        return;
    }
    std::ranges::for_each(halves, [&](const cv::Mat& half) { addDigits(half, tallest, digits); });
}

} // namespace

double strokeWidth(const cv::Mat& ink) {
    double perimeter = 0;
    for (const Outline& outline : outlinesOf(ink > 127, cv::RETR_LIST)) {
        perimeter += cv::arcLength(outline, true) + 2;
    }
    return std::max(1.0, 2 * cv::countNonZero(ink > 127) / std::max(perimeter, 1.0));
}

bool liesOnItsSide(const cv::Mat& ink) {
    constexpr int leastMarks = 3;
    constexpr double leastWideShare = 0.7;
    constexpr double longestGlyph = 0.45; // of the page. What is longer is a line.
    std::vector<cv::Rect> boxes;
    int longest = 0;
    for (const Outline& piece : outlinesOf(morphed(ink > 63, cv::MORPH_CLOSE, 3, 3))) {
        const cv::Rect box = cv::boundingRect(piece);
        if (box.width < longestGlyph * std::max(ink.cols, ink.rows)) {
            boxes.push_back(box);
            longest = std::max({longest, box.width, box.height});
        }
    }
    int marks = 0;
    int wideMarks = 0;
    int strokesOnly = 0; // dashes, or the bars of one letter
    for (const cv::Rect& box : boxes) {
        if (2 * std::max(box.width, box.height) > longest) {
            ++marks;
            wideMarks += box.width > box.height ? 1 : 0;
            strokesOnly += box.width > 3 * box.height ? 1 : 0;
        }
    }
    return marks >= leastMarks && wideMarks >= leastWideShare * marks && 2 * strokesOnly < marks;
}

void eraseForm(cv::Mat& ink) {
    eraseBoxes(ink);
    // A form's line is much longer than the digits are tall, and their height shows once no line joins them.
    cv::Mat apart = ink.clone();
    eraseLines(apart, std::max(20.0, ink.cols / 5.0));
    eraseLines(ink, std::max(20.0, 1.35 * tallestPiece(apart)));
}

std::vector<cv::Mat> separateDigits(const cv::Mat& ink) {
    std::vector<cv::Mat> digits;
    const int tallest = tallestPiece(ink);
    for (const Mark& mark : inReadingOrder(marksOf(ink))) {
        if (const cv::Mat own = ink & morphed(filled(mark.pieces, ink.size()), cv::MORPH_DILATE, 3, 3);
            cv::countNonZero(own > 63) > 0) {
            addDigits(own, tallest, digits);
        }
    }
    return digits;
}

} // namespace disenib
