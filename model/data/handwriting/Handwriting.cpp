#include "model/data/handwriting/Handwriting.h"

#include "model/data/handwriting/Ink.h"
#include "model/data/handwriting/PageInk.h"
#include "model/data/pictures/Pixels.h"

// The steps from a photo to its sheet, its ink and its glyphs.
namespace disenib {
namespace {

constexpr int workingSide = 800; // larger pictures are scaled down to this

cv::Mat smoothDarkOnLight(const cv::Mat& grey, bool inkIsDark, double blur) {
    cv::Mat page;
    cv::GaussianBlur(inkIsDark ? grey : cv::Mat(~grey), page, {}, blur);
    return page;
}

// Each is a view of a whole page, so it knows its place. It wipes a form out of `ink` itself.
std::vector<cv::Mat> glyphsIn(cv::Mat ink) {
    eraseForm(ink);
    return separateGlyphs(ink);
}

// A picture at the working size, and its ink.
struct InkedPage {
    QImage picture;
    bool inkIsDark = true;
    int reach = 0; // what is wider is no stroke
    cv::Mat ink;
};

InkedPage inkedPageOf(const QImage& picture) {
    const cv::Mat grey = greyOf(picture, workingSide);
    const bool inkIsDark = hasDarkInk(grey);
    const int side = longestSide(grey.size());
    const cv::Mat page = smoothDarkOnLight(grey, inkIsDark, 0.1 + side / double{workingSide});
    const int widestReach = side / 3;
    double stroke = 1;
    for (const cv::Mat& glyph : glyphsIn(inkOfPage(page, widestReach))) {
        stroke = std::max(stroke, strokeWidth(glyph));
    }
    // With the strokes' width known, narrower shadows can be told from ink too.
    const int reach = std::min(widestReach, cvRound(4 * stroke) + 3);
    return {picture, inkIsDark, reach, inkOfPage(page, reach)};
}

struct UsualGlyph {
    double height = 0;
    double stroke = 0;
};

// The medians, with the lower of two middle values. `glyphs` is not empty.
UsualGlyph usualGlyphOf(const std::vector<cv::Mat>& glyphs) {
    std::vector<double> heights;
    std::vector<double> strokes;
    for (const cv::Mat& glyph : glyphs) {
        heights.push_back(glyph.rows);
        strokes.push_back(strokeWidth(glyph));
    }
    std::ranges::sort(heights);
    std::ranges::sort(strokes);
    const std::size_t middle = (glyphs.size() - 1) / 2;
    return {heights[middle], strokes[middle]};
}

// At twice the working size, for small writing that is `height` tall at that size.
std::vector<cv::Mat> glyphsInFineDetail(const InkedPage& page, double height) {
    constexpr double blur = 0.7;
    const cv::Mat grey = greyOf(page.picture, 2 * workingSide);
    const double scale = static_cast<double>(grey.cols) / page.ink.cols;
    const cv::Mat ink = inkOfPage(smoothDarkOnLight(grey, page.inkIsDark, blur), cvRound(scale * page.reach));
    return glyphsIn(evened(ink, cvRound(scale * height / 4)));
}

bool isDot(const cv::Mat& glyph) {
    constexpr double leastSide = 6;
    constexpr double leastSideInStrokes = 2.8;
    return longestSide(glyph.size()) < std::max(leastSide, leastSideInStrokes * strokeWidth(glyph));
}

// There is at least one. Throws Error.
std::vector<cv::Mat> findGlyphs(const InkedPage& page) {
    constexpr int mostGlyphs = 400;
    constexpr double linesOfSmallWriting = 12; // would fit on the page
    constexpr double leastHeightInStrokes = 5;
    std::vector<cv::Mat> glyphs = glyphsIn(page.ink);
    if (glyphs.empty()) {
        throw blankPictureError();
    }
    const UsualGlyph usual = usualGlyphOf(glyphs);
    const bool isSmall = usual.height < longestSide(page.ink.size()) / linesOfSmallWriting;
    if (isSmall && usual.stroke < usual.height / leastHeightInStrokes) {
        glyphs = glyphsInFineDetail(page, usual.height);
    }
    std::erase_if(glyphs, isDot);
    if (glyphs.empty()) {
        throw Error(translatable("Pictures", "The picture holds only a dot, not a digit."));
    }
    if (glyphs.size() > mostGlyphs) {
        throw Error(
            translatable("Pictures", "The picture holds more than %1 separate marks. Crop it.").arg(mostGlyphs));
    }
    return glyphs;
}

struct GlyphPlace {
    cv::Size page;
    cv::Rect box;
};

GlyphPlace placeOf(const cv::Mat& glyph) {
    cv::Size page;
    cv::Point corner;
    glyph.locateROI(page, corner);
    return {page, {corner, glyph.size()}};
}

// In shares of the photo's sides.
QRectF boxInPhoto(const cv::Mat& glyph, const Paper& paper) {
    const auto [page, box] = placeOf(glyph);
    const QTransform toPhoto = QTransform::fromScale(1.0 / page.width, 1.0 / page.height) * paper.toPhoto;
    return toPhoto.mapRect(QRectF(box.x, box.y, box.width, box.height));
}

// In a script whose letters have separate strokes, a few marks that together are shaped like a letter are one.
std::vector<cv::Mat> withPiecesJoined(const std::vector<cv::Mat>& marks, const GlyphForm& form) {
    constexpr std::size_t mostPieces = 5;
    if (marks.size() > mostPieces) {
        return marks;
    }
    GlyphPlace whole = placeOf(marks.front());
    cv::Mat page = cv::Mat::zeros(whole.page, CV_8U);
    for (const cv::Mat& mark : marks) {
        const cv::Rect box = placeOf(mark).box;
        page(box) |= mark;
        whole.box |= box;
    }
    if (whole.box.size().aspectRatio() > form.widestInPieces) {
        return marks;
    }
    return {page(whole.box)};
}

// As they would be read after half a turn of the page.
Array drawnUpsideDown(const std::vector<cv::Mat>& glyphs, const GlyphForm& form) {
    std::vector<cv::Mat> images;
    for (const cv::Mat& glyph : glyphs) {
        cv::Mat turned;
        cv::rotate(glyph, turned, cv::ROTATE_180);
        images.push_back(form.drawn(turned));
    }
    std::ranges::reverse(images);
    return arrayOfImages(images, form.shape());
}

} // namespace

PreparedPicture preparedGlyphs(const QImage& picture, const GlyphForm& form) {
    constexpr std::size_t leastToTellUp = 3; // fewer glyphs may read as well upside down, as 6 and 9 do
    PreparedPicture result;
    Paper paper = paperIn(picture);
    InkedPage page = inkedPageOf(paper.picture);
    if (form.standsUpright && liesOnItsSide(page.ink)) {
        result.isTurned = true;
        paper = paper.turnedRight();
        page = inkedPageOf(paper.picture);
    }
    const std::vector<cv::Mat> glyphs = withPiecesJoined(findGlyphs(page), form);
    std::vector<cv::Mat> images;
    for (const cv::Mat& glyph : glyphs) {
        result.boxes << boxInPhoto(glyph, paper);
        images.push_back(form.drawn(glyph));
    }
    result.parts = arrayOfImages(images, form.shape());
    if (glyphs.size() >= leastToTellUp) {
        result.upsideDown = drawnUpsideDown(glyphs, form);
    }
    return result;
}

} // namespace disenib
