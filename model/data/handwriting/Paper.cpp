#include "model/data/handwriting/Paper.h"

#include "model/data/handwriting/Glyphs.h"

#include <opencv2/imgproc.hpp>

#include <optional>

namespace disenib {
namespace {

constexpr int searchSide = 320; // the sheet is looked for at this size

cv::Mat grown(const cv::Mat& mask, int pixels) {
    cv::Mat result;
    cv::morphologyEx(mask, result, pixels > 0 ? cv::MORPH_DILATE : cv::MORPH_ERODE,
                     cv::Mat::ones(2 * std::abs(pixels) + 1, 2 * std::abs(pixels) + 1, CV_8U));
    return result;
}

// The largest light region, filled, if it is about as square and as plain as a sheet is. A bold glyph is neither.
std::optional<cv::Mat> sheetAmong(const cv::Mat& light) {
    constexpr double leastArea = 0.06;       // of the photo
    constexpr double leastSquareness = 0.82; // an ellipse fills 0.79 of its rectangle
    constexpr double leastPlainShare = 0.88;
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(light, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    if (outlines.empty()) {
        return std::nullopt;
    }
    std::vector<cv::Point> hull;
    cv::convexHull(std::ranges::max(outlines, {}, [](const auto& outline) { return cv::contourArea(outline); }), hull);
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
    cv::Mat depth;
    cv::morphologyEx(tone, depth, cv::MORPH_BLACKHAT, cv::Mat::ones(15, 15, CV_8U));
    return cv::countNonZero((depth > leastDepth) & region) >= leastPixels;
}

// A shadow also has an edge. But it lies on one side, keeps the paper's hue, and is seldom very dark.
bool isDeskAround(const cv::Mat& sheet, const cv::Mat& colours, const cv::Mat& tone) {
    constexpr double faintestEdge = 0.88; // the tone outside, over that inside
    constexpr double darkestShadow = 0.35;
    constexpr double mostHueChange = 0.12;
    const cv::Mat outside = grown(sheet, 5) & ~grown(sheet, 2);
    const cv::Mat inside = grown(sheet, -2) & ~grown(sheet, -5);
    if (cv::countNonZero(outside) == 0) {
        return false;
    }
    const double ratio = cv::mean(tone, outside)[0] / std::max(cv::mean(tone, inside)[0], 1.0);
    const auto hueOf = [&](const cv::Mat& ring) { return cv::normalize(cv::Vec4d(cv::mean(colours, ring))); };
    const bool isOnBothSides =
        cv::countNonZero(sheet.col(0)) + cv::countNonZero(sheet.col(sheet.cols - 1)) < sheet.rows / 4;
    const bool isAboveAndBelow =
        cv::countNonZero(sheet.row(0)) + cv::countNonZero(sheet.row(sheet.rows - 1)) < sheet.cols / 4;
    return ratio < faintestEdge && (isOnBothSides || isAboveAndBelow || ratio < darkestShadow ||
                                    cv::norm(hueOf(outside) - hueOf(inside)) > mostHueChange);
}

// A light sheet on a darker desk, or else a dark board on a lighter wall. The mask leaves out its rim.
std::optional<cv::Mat> sheetIn(const cv::Mat& colours) {
    for (const cv::Mat& view : {colours, cv::Mat(~colours)}) {
        cv::Mat tone; // the darkest channel, in which wood and cloth differ most from paper
        cv::reduce(view.reshape(1, static_cast<int>(view.total())), tone, 1, cv::REDUCE_MIN);
        tone = tone.reshape(1, view.rows);
        cv::Mat smooth;
        cv::medianBlur(tone, smooth, 7);
        cv::Mat unused;
        const double middle = cv::threshold(smooth, unused, 0, 255, cv::THRESH_OTSU);
        // The lower level comes first, because the middle one may cut the sheet along the edge of a shadow.
        for (const double level : {(middle + cv::mean(smooth, smooth <= middle)[0]) / 2, middle}) {
            const std::optional<cv::Mat> sheet = sheetAmong(smooth > level);
            if (sheet && holdsInk(tone, grown(*sheet, -4)) && isDeskAround(*sheet, view, tone)) {
                return grown(*sheet, -3);
            }
        }
    }
    return std::nullopt;
}

// The colour of the nearby paper, at every pixel.
cv::Mat paperColours(const cv::Mat& colours, const cv::Mat& sheet) {
    cv::Mat weights;
    cv::cvtColor(sheet, weights, cv::COLOR_GRAY2RGB);
    cv::Mat sums;
    cv::medianBlur(colours, sums, 7);
    cv::Mat(sums & weights).convertTo(sums, CV_32F);
    weights.convertTo(weights, CV_32F, 1.0 / 255);
    const auto spread = [](const cv::Mat& values) { // the wide blur matters only where the narrow one does not reach
        cv::Mat near;
        cv::Mat far;
        cv::GaussianBlur(values, near, {}, 4);
        cv::blur(values, far, {2 * searchSide + 1, 2 * searchSide + 1});
        return cv::Mat(near + far / 100);
    };
    cv::Mat paper;
    cv::divide(spread(sums), spread(weights), paper, 1, CV_8U);
    return paper;
}

cv::Mat pixelsIn(QImage& picture) {
    return {picture.height(), picture.width(), CV_8UC3, picture.bits(),
            static_cast<std::size_t>(picture.bytesPerLine())};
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
    const cv::Mat small = scaledToSide(pixelsIn(whole), searchSide);
    const std::optional<cv::Mat> sheet = sheetIn(small);
    if (!sheet) {
        return {photo};
    }
    const cv::Rect box = cv::boundingRect(*sheet);
    const QTransform toPhoto(static_cast<double>(box.width) / small.cols, 0, 0,
                             static_cast<double>(box.height) / small.rows, static_cast<double>(box.x) / small.cols,
                             static_cast<double>(box.y) / small.rows);
    QImage picture = whole.copy(
        (toPhoto * QTransform::fromScale(photo.width(), photo.height())).mapRect(QRect(0, 0, 1, 1)) & photo.rect());
    const cv::Mat pixels = pixelsIn(picture);
    cv::Mat paper;
    cv::Mat desk;
    cv::resize(paperColours(small, *sheet)(box), paper, pixels.size());
    cv::resize(~(*sheet)(box), desk, pixels.size(), 0, 0, cv::INTER_NEAREST);
    paper.copyTo(pixels, desk);
    return {picture, toPhoto};
}

} // namespace disenib
