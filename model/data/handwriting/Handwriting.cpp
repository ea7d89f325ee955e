#include "model/data/handwriting/Handwriting.h"

#include "model/core/Text.h"
#include "model/data/handwriting/Marks.h"
#include "model/data/handwriting/Paper.h"
#include "model/data/handwriting/Ruling.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace disenib {
namespace {

constexpr int mostDigits = 400;
constexpr int workingSide = 800;          // larger pictures are scaled down to this
constexpr double faintestEvidence = 1500; // a stroke about 25 grey levels deep

// Of U8 values.
double quantile(const cv::Mat& values, double share, const cv::Mat& mask = {}) {
    cv::Mat counts;
    cv::calcHist(std::vector{values}, {0}, mask, counts, {256}, {0, 256});
    std::partial_sum(counts.begin<float>(), counts.end<float>(), counts.begin<float>());
    return cv::countNonZero(counts < share * counts.at<float>(255));
}

// Ink on a transparent ground gets a ground of the opposite tone. Paper with transparent corners gets more paper.
cv::Mat greyOf(const QImage& picture, int mostSide) {
    QImage flat = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    cv::Mat colours(flat.height(), flat.width(), CV_8UC4, flat.bits(), flat.bytesPerLine());
    colours = scaledToSide(colours, std::min(mostSide, longestSide(colours.size())));
    cv::Mat grey;
    cv::Mat alpha;
    cv::cvtColor(colours, grey, cv::COLOR_RGBA2GRAY);
    cv::extractChannel(colours, alpha, 3);
    const cv::Mat opaque = alpha > 250;
    const bool isPaper =
        cv::mean(opaque)[0] > 128 && quantile(grey, 0.999, opaque) - quantile(grey, 0.001, opaque) > 30;
    const double ground = isPaper ? quantile(grey, 0.5, opaque) : cv::sum(grey)[0] > cv::sum(alpha)[0] / 2 ? 0 : 255;
    return grey + ~alpha * (ground / 255);
}

// Closing wipes out whatever is dark and narrower than `reach`, and keeps the edges of shadows and of the paper.
cv::Mat groundOf(const cv::Mat& darkOnLight, int reach) {
    reach |= 1;
    cv::Mat ground;
    cv::morphologyEx(withMargin(darkOnLight, reach, cv::BORDER_REPLICATE), ground, cv::MORPH_CLOSE,
                     cv::Mat::ones(reach, reach, CV_8U));
    return ground({{reach, reach}, darkOnLight.size()});
}

// About the squared contrast of the dark strokes, times their length over their width. Uneven light gives little.
double darkStrokeEvidence(const cv::Mat& grey) {
    const cv::Mat small = scaledToSide(grey, 200);
    double evidence = 0;
    for (const int reach : {5, 9, 15, 27, 45}) {
        const cv::Mat depth = groundOf(small, reach) - small;
        evidence += cv::norm(cv::max(depth, 8) - 8, cv::NORM_L2SQR) / (reach * reach);
    }
    return evidence;
}

[[noreturn]] void refuseAsBlank() {
    throw Error(translatable("Pictures", "The picture is blank: no ink stands out from its ground."));
}

// How far each pixel stands out from its ground, from 0 to 255. Dividing by the ground undoes shadows.
cv::Mat inkOf(const cv::Mat& darkOnLight, int reach) {
    const cv::Mat ground = groundOf(darkOnLight, reach);
    cv::Mat ink;
    cv::divide(ground - darkOnLight, cv::max(ground, 32), ink, 255);
    return ink;
}

// Sets the grain of the paper to 0 and the ink to 255.
cv::Mat cleaned(const cv::Mat& ink) {
    const double grain = quantile(ink, 0.3);
    const double peak = quantile(ink, 1 - 4.0 / static_cast<double>(ink.total()));
    if (peak < 20 + 2.5 * grain) {
        refuseAsBlank();
    }
    const double full = quantile(ink, 0.7, ink > (grain + peak) / 2);

    const double floor = std::min(2 * grain, grain + 0.3 * (full - grain));
    return (ink - floor) * (255 / (full - floor));
}

// A thin pen is paler than a thick one, so each stroke is measured against the darkest near it.
cv::Mat evened(const cv::Mat& ink, int reach) {
    cv::Mat peak;
    cv::dilate(ink, peak, cv::Mat::ones(reach | 1, reach | 1, CV_8U));
    cv::Mat even;
    cv::divide(ink, cv::max(peak, 75), even, 300);
    return even;
}

// Strokes that are too thin for the evidence show as a long tail on one side of the paper's tone.
bool hasDarkInk(const cv::Mat& grey) {
    const double dark = darkStrokeEvidence(grey);
    const double light = darkStrokeEvidence(~grey);
    cv::Mat paper;
    cv::medianBlur(grey, paper, 21);
    const double below = quantile(paper - grey, 0.999);
    const double above = quantile(grey - paper, 0.999);
    if (std::max(below, above) > 40 + 3 * std::min(below, above) &&
        std::max(dark, light) < 4 * (below > above ? dark : light)) {
        return below > above;
    }
    if (std::max(dark, light) < faintestEvidence) {
        refuseAsBlank();
    }
    return dark > light;
}

// Each is a view of a whole page, so it knows its place. With `checksUpright`, writing on its side gives nothing.
std::optional<std::vector<cv::Mat>> findDigits(const QImage& picture, bool checksUpright) {
    const cv::Mat grey = greyOf(picture, workingSide);
    const bool isDark = hasDarkInk(grey);
    const auto smoothed = [isDark](const cv::Mat& page, double blur) {
        cv::Mat darkOnLight;
        cv::GaussianBlur(isDark ? page : cv::Mat(~page), darkOnLight, {}, blur);
        return darkOnLight;
    };
    const auto strokesIn = [](const cv::Mat& page, int reach, int evenWithin) {
        cv::Mat ink = inkOf(page, reach);
        eraseRuling(ink);
        return evenWithin > 0 ? evened(cleaned(ink), evenWithin) : cleaned(ink);
    };
    const auto digitsIn = [](cv::Mat ink) {
        eraseForm(ink);
        return separateDigits(ink);
    };
    const auto medianOf = [](const std::vector<cv::Mat>& digits, const auto& measure) {
        std::vector<double> values{1};
        std::ranges::transform(digits, std::back_inserter(values), measure);
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    const cv::Mat page = smoothed(grey, 0.1 + longestSide(grey.size()) / 800.0);
    const int widest = longestSide(grey.size()) / 3;
    double stroke = 1;
    for (const cv::Mat& digit : digitsIn(strokesIn(page, widest, 0))) {
        stroke = std::max(stroke, strokeWidth(digit));
    }
    // With the strokes' width known, narrower shadows can be told from ink too.
    const int reach = std::min(widest, cvRound(4 * stroke) + 3);
    const cv::Mat strokes = strokesIn(page, reach, 0);
    if (checksUpright && liesOnItsSide(strokes)) {
        return std::nullopt;
    }
    std::vector<cv::Mat> digits = digitsIn(strokes);
    if (digits.empty()) {
        refuseAsBlank();
    }
    // Small writing is read again, in finer detail.
    if (const double height = medianOf(digits, [](const cv::Mat& digit) { return digit.rows; });
        height < longestSide(grey.size()) / 12.0 && medianOf(digits, strokeWidth) < height / 5) {
        const cv::Mat fine = greyOf(picture, 2 * workingSide);
        const double scale = static_cast<double>(fine.cols) / grey.cols;
        digits = digitsIn(strokesIn(smoothed(fine, 0.7), cvRound(scale * reach), cvRound(scale * height / 4)));
    }
    std::erase_if(digits, [](const cv::Mat& digit) {
        return longestSide(digit.size()) < std::max(6.0, 2.8 * strokeWidth(digit));
    });
    if (digits.empty()) {
        throw Error(translatable("Pictures", "The picture holds only a dot, not a digit."));
    }
    if (digits.size() > mostDigits) {
        throw Error(
            translatable("Pictures", "The picture holds more than %1 separate marks. Crop it.").arg(mostDigits));
    }
    return digits;
}

// Where a glyph lies on its page.
cv::Rect placeOf(const cv::Mat& glyph) {
    cv::Size page;
    cv::Point corner;
    glyph.locateROI(page, corner);
    return {corner, glyph.size()};
}

cv::Size pageSizeOf(const cv::Mat& glyph) {
    cv::Size page;
    cv::Point corner;
    glyph.locateROI(page, corner);
    return page;
}

// In a script whose letters have separate strokes, a few marks that together are shaped like a letter are one.
std::vector<cv::Mat> withPiecesJoined(const std::vector<cv::Mat>& marks, const GlyphForm& form) {
    constexpr std::size_t mostPieces = 5;
    cv::Mat page = cv::Mat::zeros(pageSizeOf(marks.front()), CV_8U);
    cv::Rect box = placeOf(marks.front());
    for (const cv::Mat& mark : marks) {
        page(placeOf(mark)) |= mark;
        box |= placeOf(mark);
    }
    if (marks.size() > mostPieces || box.size().aspectRatio() > form.widestInPieces) {
        return marks;
    }
    return {page(box)};
}

Array stackedImages(const std::vector<cv::Mat>& images, const GlyphForm& form) {
    std::vector<uchar> values;
    for (const cv::Mat& image : images) {
        values.insert(values.end(), image.datastart, image.dataend);
    }
    return {ElementType::U8, {std::ssize(images), form.size.height, form.size.width, form.channels}, std::move(values)};
}

} // namespace

PreparedPicture preparedGlyphs(const QImage& picture, const GlyphForm& form) {
    constexpr std::size_t leastToTellUp = 3; // fewer glyphs may read as well upside down, as 6 and 9 do
    Paper paper = paperIn(picture);
    std::optional<std::vector<cv::Mat>> found = findDigits(paper.picture, form.standsUpright);
    const bool isSideways = !found;
    if (isSideways) {
        paper = paper.turnedRight();
        found = findDigits(paper.picture, false);
    }
    PreparedPicture prepared{.isTurned = isSideways};
    std::vector<cv::Mat> upright;
    std::vector<cv::Mat> upsideDown;
    for (const cv::Mat& glyph : withPiecesJoined(found.value_or(std::vector<cv::Mat>()), form)) {
        const cv::Rect place = placeOf(glyph);
        const cv::Size page = pageSizeOf(glyph);
        const QTransform toPhoto = QTransform::fromScale(1.0 / page.width, 1.0 / page.height) * paper.toPhoto;
        prepared.boxes << toPhoto.mapRect(QRectF(place.x, place.y, place.width, place.height));
        upright.push_back(form.drawn(glyph));
        cv::Mat turned;
        cv::rotate(glyph, turned, cv::ROTATE_180);
        upsideDown.insert(upsideDown.begin(), form.drawn(turned));
    }
    prepared.parts = stackedImages(upright, form);
    if (upright.size() >= leastToTellUp) {
        prepared.upsideDown = stackedImages(upsideDown, form);
    }
    return prepared;
}

} // namespace disenib
