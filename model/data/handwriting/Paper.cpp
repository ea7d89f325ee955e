#include "model/data/handwriting/PageInk.h"

#include "model/data/handwriting/Ink.h"
#include "model/data/pictures/Pixels.h"

#include <optional>

// Tells a sheet from the desk round it, and crops the photo to it.
namespace disenib {
namespace {

constexpr int searchSide = 320;  // the sheet is looked for at this size
constexpr int inkHidingBlur = 7; // of a median, at that size

cv::Mat grown(const cv::Mat& mask, int pixels) {
    return morphed(mask, cv::MORPH_DILATE, 2 * pixels + 1);
}

cv::Mat shrunk(const cv::Mat& mask, int pixels) {
    return morphed(mask, cv::MORPH_ERODE, 2 * pixels + 1);
}

// The largest light region, filled, if it is about as square and as plain as a sheet is. A bold glyph is neither.
std::optional<cv::Mat> sheetAmong(const cv::Mat& light) {
    constexpr double leastArea = 0.06;       // of the photo
    constexpr double leastSquareness = 0.82; // an ellipse fills 0.79 of its rectangle
    constexpr double leastPlainShare = 0.88;
    const std::vector<Outline> outlines = outlinesOf(light);
    if (outlines.empty()) {
        return std::nullopt;
    }
    const Outline largest =
        std::ranges::max(outlines, {}, [](const Outline& outline) { return cv::contourArea(outline); });
    Outline hull;
    cv::convexHull(largest, hull);
    cv::Mat sheet = cv::Mat::zeros(light.size(), CV_8U);
    cv::fillConvexPoly(sheet, hull, 255);
    const double area = cv::contourArea(hull);
    if (area < leastArea * static_cast<double>(light.total()) ||
        area < leastSquareness * cv::minAreaRect(hull).size.area() ||
        cv::mean(light, sheet)[0] < leastPlainShare * 255) {
        return std::nullopt;
    }
    return sheet;
}

bool holdsInk(const cv::Mat& tone, const cv::Mat& region) {
    constexpr int leastDepth = 20; // grey levels
    constexpr int leastPixels = 8;
    constexpr int widestStroke = 15;
    const cv::Mat depth = morphed(tone, cv::MORPH_BLACKHAT, widestStroke);
    return cv::countNonZero((depth > leastDepth) & region) >= leastPixels;
}

// The direction of the mean colour in `region`, whatever its brightness.
cv::Vec4d hueIn(const cv::Mat& colours, const cv::Mat& region) {
    return cv::normalize(cv::Vec4d(cv::mean(colours, region)));
}

// A shadow also has an edge. But it lies on one side, keeps the paper's hue, and is seldom very dark.
bool isDeskAround(const cv::Mat& sheet, const cv::Mat& colours, const cv::Mat& tone) {
    constexpr double faintestEdge = 0.88; // the tone outside, over that inside
    constexpr double darkestShadow = 0.35;
    constexpr double mostHueChange = 0.12;
    const cv::Mat outside = grown(sheet, 5) & ~grown(sheet, 2);
    const cv::Mat inside = shrunk(sheet, 2) & ~shrunk(sheet, 5);
    if (cv::countNonZero(outside) == 0) {
        return false;
    }
    const double ratio = cv::mean(tone, outside)[0] / std::max(cv::mean(tone, inside)[0], 1.0);
    const bool changesHue = cv::norm(hueIn(colours, outside) - hueIn(colours, inside)) > mostHueChange;
    const bool isOnBothSides =
        cv::countNonZero(sheet.col(0)) + cv::countNonZero(sheet.col(sheet.cols - 1)) < sheet.rows / 4;
    const bool isAboveAndBelow =
        cv::countNonZero(sheet.row(0)) + cv::countNonZero(sheet.row(sheet.rows - 1)) < sheet.cols / 4;
    return ratio < faintestEdge && (isOnBothSides || isAboveAndBelow || ratio < darkestShadow || changesHue);
}

// A light sheet on a darker desk. The mask leaves out its rim.
std::optional<cv::Mat> lightSheetIn(const cv::Mat& colours) {
    constexpr int rim = 3;
    constexpr double steepestShading = 0.15; // of the tone, over three pixels
    constexpr int grain = 3;                 // grey levels
    cv::Mat tone;                            // the darkest channel, in which wood and cloth differ most from paper
    cv::reduce(colours.reshape(1, static_cast<int>(colours.total())), tone, 1, cv::REDUCE_MIN);
    tone = tone.reshape(1, colours.rows);
    cv::Mat smooth;
    cv::medianBlur(tone, smooth, inkHidingBlur);
    cv::Mat unused;
    const double middle = cv::threshold(smooth, unused, 0, 255, cv::THRESH_OTSU);
    const double lower = (middle + cv::mean(smooth, smooth <= middle)[0]) / 2;
    // The lower level comes first, because the middle one may cut the sheet along the edge of a shadow. Under very
    // uneven light no level parts sheet and desk, but the light changes gently and the sheet ends sharply.
    const cv::Mat gentle = morphed(smooth, cv::MORPH_GRADIENT, 3) < smooth * steepestShading + grain;
    for (const cv::Mat& region : {cv::Mat(smooth > lower), cv::Mat(smooth > middle), gentle}) {
        const std::optional<cv::Mat> sheet = sheetAmong(region);
        if (sheet && holdsInk(tone, shrunk(*sheet, rim + 1)) && isDeskAround(*sheet, colours, tone)) {
            return shrunk(*sheet, rim);
        }
    }
    return std::nullopt;
}

// Such a sheet, or else a dark board on a lighter wall.
std::optional<cv::Mat> sheetIn(const cv::Mat& colours) {
    if (std::optional<cv::Mat> sheet = lightSheetIn(colours)) {
        return sheet;
    }
    return lightSheetIn(~colours);
}

// A narrow blur plus a little of a wide one, which matters only where the narrow one does not reach.
cv::Mat spreadOut(const cv::Mat& values) {
    constexpr double narrowBlur = 4;
    constexpr double weightOfNarrow = 100;
    cv::Mat narrow;
    cv::Mat wide;
    cv::GaussianBlur(values, narrow, {}, narrowBlur);
    cv::blur(values, wide, {2 * searchSide + 1, 2 * searchSide + 1});
    return narrow + wide / weightOfNarrow;
}

// The colour of the nearby paper, at every pixel.
cv::Mat paperColours(const cv::Mat& colours, const cv::Mat& sheet) {
    cv::Mat weights;
    cv::cvtColor(sheet, weights, cv::COLOR_GRAY2RGB);
    cv::Mat sums;
    cv::medianBlur(colours, sums, inkHidingBlur);
    cv::Mat(sums & weights).convertTo(sums, CV_32F);
    weights.convertTo(weights, CV_32F, 1.0 / 255);
    cv::Mat paper;
    cv::divide(spreadOut(sums), spreadOut(weights), paper, 1, CV_8U);
    return paper;
}

} // namespace

Paper Paper::turnedRight() const {
    return {picture.transformed(QTransform().rotate(90)), QTransform(0, -1, 1, 0, 0, 1) * toPhoto};
}

Paper paperIn(const QImage& photo) {
    constexpr int leastSide = 200; // a smaller picture is a crop or an icon
    if (std::min(photo.width(), photo.height()) < leastSide) {
        return {photo};
    }
    QImage whole = photo.convertToFormat(QImage::Format_RGB888);
    const cv::Mat small = scaledToSide(matrixOver(whole, CV_8UC3), searchSide);
    const std::optional<cv::Mat> sheet = sheetIn(small);
    if (!sheet) {
        return {photo};
    }
    const cv::Rect box = cv::boundingRect(*sheet);
    const double width = small.cols;
    const double height = small.rows;
    const QTransform toPhoto(box.width / width, 0, 0, box.height / height, box.x / width, box.y / height);
    const QTransform toPixels = toPhoto * QTransform::fromScale(photo.width(), photo.height());
    QImage picture = whole.copy(toPixels.mapRect(QRect(0, 0, 1, 1)) & photo.rect());

    // A tilted sheet leaves some desk in its box, which is painted over with paper.
    const cv::Mat pixels = matrixOver(picture, CV_8UC3);
    cv::Mat paper;
    cv::Mat desk;
    cv::resize(paperColours(small, *sheet)(box), paper, pixels.size());
    cv::resize(~(*sheet)(box), desk, pixels.size(), 0, 0, cv::INTER_NEAREST);
    paper.copyTo(pixels, desk);
    return {picture, toPhoto};
}

} // namespace disenib
