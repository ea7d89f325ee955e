#include "model/data/handwriting/PageInk.h"

#include "model/data/handwriting/Ink.h"

#include <algorithm>

// Joins pieces of ink into marks, orders them, and cuts those that touch.
namespace disenib {
namespace {

// The pieces of ink that seem to make one glyph.
struct Mark {
    std::vector<Outline> pieces;
    cv::Rect box;
    double mass = 0; // how many of its pixels are dark

    [[nodiscard]] double middleY() const { return box.y + box.height / 2.0; }
};

// A mark for each piece that is no speck, the heaviest first.
std::vector<Mark> piecesAsMarks(const cv::Mat& ink) {
    constexpr std::size_t mostPieces = 600;
    constexpr int darkInk = 190;        // a shadow's tip is paler
    constexpr double speckShare = 0.01; // of the heaviest piece
    std::vector<Mark> marks;
    for (const Outline& outline : piecesOf(ink)) {
        const cv::Rect box = cv::boundingRect(outline);
        marks.push_back({{outline}, box, static_cast<double>(cv::countNonZero(ink(box) > darkInk))});
    }
    if (marks.empty()) {
        return marks;
    }
    std::ranges::sort(marks, std::greater(), &Mark::mass);
    marks.resize(std::min(marks.size(), mostPieces));
    const double speckMass = speckShare * marks.front().mass;
    std::erase_if(marks, [speckMass](const Mark& mark) { return mark.mass <= speckMass; });
    return marks;
}

// Half of all the ink lies in marks that are no taller.
int usualHeightOf(std::vector<Mark> marks) {
    std::ranges::sort(marks, {}, [](const Mark& mark) { return mark.box.height; });
    double left = 0;
    for (const Mark& mark : marks) {
        left += mark.mass / 2;
    }
    for (const Mark& mark : marks) {
        left -= mark.mass;
        if (left < 0) {
            return mark.box.height;
        }
    }
    return marks.back().box.height;
}

// How far two boxes are from being pieces of one glyph. From 1 on they are not. Glyphs are up to `height` tall.
double separation(const cv::Rect& a, const cv::Rect& b, double height, int usualHeight) {
    constexpr double leastOverlap = 0.8; // of the smaller box, for it to lie inside the other
    // These are in glyph heights.
    constexpr double widestGap = 0.3;
    constexpr double halvesGapAcross = 0.1;
    constexpr double halvesGapDown = 0.15;
    constexpr double tallestWithFragment = 1.4;
    constexpr double fragmentShare = 0.55; // of the taller box's height, or the usual one: a 7 may dwarf its neighbour
    if ((a & b).area() > leastOverlap * std::min(a.area(), b.area())) {
        return 0;
    }
    const cv::Rect both = a | b;
    const int gapAcross = both.width - a.width - b.width; // below 0 where one is above the other
    const int gapDown = both.height - a.height - b.height;
    const auto [shorter, taller] = std::minmax(a.height, b.height);
    const bool areHalves =
        gapDown > -0.5 * shorter && gapAcross < halvesGapAcross * height && gapDown < halvesGapDown * height;
    const bool isFragment =
        shorter < fragmentShare * std::min(taller, usualHeight) && both.height < tallestWithFragment * height;
    if (!areHalves && !isFragment) {
        return 2;
    }
    return std::max({gapAcross, gapDown, 0}) / (widestGap * height);
}

// From the lightest on, each mark joins the nearest heavier one, if that is near enough.
void joinPieces(std::vector<Mark>& marks) {
    double height = 0;
    for (const Mark& mark : marks) {
        height = std::max<double>(height, mark.box.height);
    }
    const int usualHeight = usualHeightOf(marks);
    for (std::ptrdiff_t index = std::ssize(marks) - 1; index > 0; --index) {
        const Mark& mark = marks[index];
        const auto distance = [&](const Mark& other) { return separation(mark.box, other.box, height, usualHeight); };
        Mark& nearest = *std::ranges::min_element(marks.begin(), marks.begin() + index, {}, distance);
        if (distance(nearest) < 1) {
            nearest.pieces.insert(nearest.pieces.end(), mark.pieces.begin(), mark.pieces.end());
            nearest.box |= mark.box;
            nearest.mass += mark.mass;
            marks.erase(marks.begin() + index);
        }
    }
}

// A long, thin, upright mark at the page's edge.
bool isMarginLine(const Mark& mark, int pageWidth) {
    constexpr int edge = 3;
    constexpr int leastHeightInWidths = 12;
    const bool isAtEdge = mark.box.x < edge || mark.box.br().x > pageWidth - edge;
    return isAtEdge && mark.box.height > leastHeightInWidths * mark.box.width;
}

std::vector<Mark> marksOf(const cv::Mat& ink) {
    constexpr double leastMassShare = 0.06; // of the first mark
    constexpr double leastHeightShare = 0.3;
    constexpr std::size_t mostOfACrop = 3; // among so few marks, a line at the edge may be a 1
    std::vector<Mark> marks = piecesAsMarks(ink);
    if (marks.empty()) {
        return marks;
    }
    joinPieces(marks);
    const double leastMass = leastMassShare * marks.front().mass;
    const double leastHeight = leastHeightShare * usualHeightOf(marks);
    std::erase_if(marks, [&](const Mark& mark) { return mark.mass < leastMass || mark.box.height < leastHeight; });
    if (marks.size() > mostOfACrop) {
        std::erase_if(marks, [&](const Mark& mark) { return isMarginLine(mark, ink.cols); });
    }
    return marks;
}

// From the left, each mark continues the line whose last mark is most level with it. So a line may rise or fall.
std::vector<Mark> inReadingOrder(std::vector<Mark> marks) {
    constexpr double largestStep = 0.7; // up or down within a line, in heights of the taller mark
    std::ranges::sort(marks, {}, [](const Mark& mark) { return 2 * mark.box.x + mark.box.width; });
    std::vector<std::vector<Mark>> lines;
    for (const Mark& mark : marks) {
        const auto stepFrom = [&mark](const std::vector<Mark>& line) {
            return std::abs(line.back().middleY() - mark.middleY()) / std::max(mark.box.height, line.back().box.height);
        };
        const auto nearest = std::ranges::min_element(lines, {}, stepFrom);
        if (nearest == lines.end() || stepFrom(*nearest) > largestStep) {
            lines.push_back({mark});
        } else {
            nearest->push_back(mark);
        }
    }
    std::ranges::sort(lines, {}, [](const std::vector<Mark>& line) { return line.front().middleY(); });
    std::vector<Mark> ordered;
    for (const std::vector<Mark>& line : lines) {
        ordered.insert(ordered.end(), line.begin(), line.end());
    }
    return ordered;
}

// The column with the least ink, among those where the first of several touching glyphs could end.
int thinnestColumnOf(const cv::Mat& mark) {
    const int first = mark.rows / 2;
    const int end = std::min(mark.rows * 5 / 4, mark.cols - mark.rows / 2);
    cv::Mat sums;
    cv::reduce(mark.colRange(first, end), sums, 0, cv::REDUCE_SUM, CV_32F);
    cv::Point thinnest;
    cv::minMaxLoc(sums, nullptr, nullptr, &thinnest);
    return first + thinnest.x;
}

// A wide mark is cut where the least ink joins it, since it is several glyphs that touch.
void addGlyphsOfMark(const cv::Mat& ink, int tallest, std::vector<cv::Mat>& glyphs) {
    constexpr double widestGlyph = 1.45;       // in heights
    constexpr double leastHeightInStrokes = 4; // a flatter mark is a dash
    constexpr double leastHeightShare = 0.7;
    const cv::Mat mark = ink(cv::boundingRect(strokesOf(ink)));
    if (mark.cols < widestGlyph * std::max(tallest, mark.rows) ||
        mark.rows < leastHeightInStrokes * strokeWidth(mark)) {
        glyphs.push_back(mark);
        return;
    }
    const int cut = thinnestColumnOf(mark);
    const cv::Mat left = mark.colRange(0, cut);
    const cv::Mat right = mark.colRange(cut, mark.cols);
    if (std::min(tallestPiece(left), tallestPiece(right)) < leastHeightShare * mark.rows) {
        glyphs.push_back(mark); // one wide glyph, such as a 5 with a long bar
        return;
    }
    addGlyphsOfMark(left, tallest, glyphs);
    addGlyphsOfMark(right, tallest, glyphs);
}

} // namespace

bool liesOnItsSide(const cv::Mat& ink) {
    constexpr int leastMarks = 3;
    constexpr double leastWideShare = 0.7;
    constexpr double longestGlyph = 0.45; // of the page. What is longer is a line.
    std::vector<cv::Rect> boxes;
    int longest = 0;
    for (const Outline& piece : piecesOf(ink)) {
        const cv::Rect box = cv::boundingRect(piece);
        if (box.width < longestGlyph * std::max(ink.cols, ink.rows)) {
            boxes.push_back(box);
            longest = std::max({longest, box.width, box.height});
        }
    }
    int marks = 0;
    int wideMarks = 0;
    int bars = 0; // dashes, or the level strokes of one letter
    for (const cv::Rect& box : boxes) {
        if (2 * std::max(box.width, box.height) > longest) {
            ++marks;
            wideMarks += box.width > box.height ? 1 : 0;
            bars += box.width > 3 * box.height ? 1 : 0;
        }
    }
    return marks >= leastMarks && wideMarks >= leastWideShare * marks && 2 * bars < marks;
}

std::vector<cv::Mat> separateGlyphs(const cv::Mat& ink) {
    const int tallest = tallestPiece(ink);
    std::vector<cv::Mat> glyphs;
    for (const Mark& mark : inReadingOrder(marksOf(ink))) {
        const cv::Mat own = ink & morphed(maskInside(mark.pieces, ink.size()), cv::MORPH_DILATE, 3);
        if (cv::countNonZero(strokesOf(own)) > 0) {
            addGlyphsOfMark(own, tallest, glyphs);
        }
    }
    return glyphs;
}

} // namespace disenib
