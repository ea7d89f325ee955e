#include "model/data/Handwriting.h"

#include "model/core/Text.h"
#include "model/data/Marks.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace disenib {
namespace {

constexpr int side = 28;
constexpr int boxSide = 20;
constexpr int mostDigits = 200;
constexpr int workingSide = 800;       // larger pictures are scaled down to this
constexpr double thinnestStroke = 2.1; // in MNIST's pixels; thinner ones are widened to the usual
constexpr double usualStroke = 2.4;
constexpr double faintestEvidence = 1500; // a stroke about 25 grey levels deep

// Of U8 values.
double quantile(const cv::Mat& values, double share, const cv::Mat& mask = {}) {
    cv::Mat counts;
    cv::calcHist(std::vector{values}, {0}, mask, counts, {256}, {0, 256});
    std::partial_sum(counts.begin<float>(), counts.end<float>(), counts.begin<float>());
    return cv::countNonZero(counts < share * counts.at<float>(255));
}

int longest(cv::Size size) {
    return std::max(size.width, size.height);
}

cv::Mat fitted(const cv::Mat& image, int length) {
    const double scale = static_cast<double>(length) / longest(image.size());
    cv::Mat result;
    cv::resize(image, result, {std::max(1, cvRound(image.cols * scale)), std::max(1, cvRound(image.rows * scale))}, 0,
               0, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

cv::Mat padded(const cv::Mat& image, int margin, int kind = cv::BORDER_CONSTANT) {
    cv::Mat result;
    cv::copyMakeBorder(image, result, margin, margin, margin, margin, kind | cv::BORDER_ISOLATED);
    return result;
}

cv::Point2d centreOfMass(const cv::Mat& image) {
    const cv::Moments moments = cv::moments(image);
    return cv::Point2d(moments.m10, moments.m01) / moments.m00;
}

bool isPrepared(const cv::Mat& image) {
    if (image.size() != cv::Size(side, side) || cv::countNonZero(image) == 0) {
        return false;
    }
    const int extent = longest(cv::boundingRect(image).size());
    return extent <= boxSide && extent >= boxSide - 4 &&
           cv::norm(centreOfMass(image) - cv::Point2d(side, side) / 2) < 1;
}

// Ink on a transparent ground gets a ground of the opposite tone. Paper with transparent corners gets more paper.
cv::Mat greyOf(const QImage& picture) {
    QImage flat = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    cv::Mat colours(flat.height(), flat.width(), CV_8UC4, flat.bits(), flat.bytesPerLine());
    colours = fitted(colours, std::min(workingSide, longest(colours.size())));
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
    cv::morphologyEx(padded(darkOnLight, reach, cv::BORDER_REPLICATE), ground, cv::MORPH_CLOSE,
                     cv::Mat::ones(reach, reach, CV_8U));
    return ground({{reach, reach}, darkOnLight.size()});
}

// About the squared contrast of the dark strokes, times their length over their width. Uneven light gives little.
double darkStrokeEvidence(const cv::Mat& grey) {
    const cv::Mat small = fitted(grey, 200);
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

std::vector<cv::Mat> findDigits(const cv::Mat& grey) {
    const double dark = darkStrokeEvidence(grey);
    const double light = darkStrokeEvidence(~grey);
    if (std::max(dark, light) < faintestEvidence) {
        refuseAsBlank();
    }
    cv::Mat darkOnLight = dark > light ? grey.clone() : ~grey;
    cv::GaussianBlur(darkOnLight, darkOnLight, {}, 0.1 + longest(grey.size()) / 800.0);
    const int widest = longest(grey.size()) / 3;
    const auto digitsWithin = [&](int reach) {
        cv::Mat ink = cleaned(inkOf(darkOnLight, reach));
        eraseForm(ink);
        return separateDigits(ink);
    };
    double stroke = 1;
    for (const cv::Mat& digit : digitsWithin(widest)) {
        stroke = std::max(stroke, strokeWidth(digit));
    }
    // With the strokes' width known, narrower shadows can be told from ink too.
    std::vector<cv::Mat> digits = digitsWithin(std::min(widest, cvRound(4 * stroke) + 3));
    if (digits.empty()) {
        refuseAsBlank();
    }
    std::erase_if(digits,
                  [](const cv::Mat& digit) { return longest(digit.size()) < std::max(6.0, 2.8 * strokeWidth(digit)); });
    if (digits.empty()) {
        throw Error(translatable("Pictures", "The picture holds only a dot, not a digit."));
    }
    if (digits.size() > mostDigits) {
        throw Error(
            translatable("Pictures", "The picture holds more than %1 separate marks. Crop it.").arg(mostDigits));
    }
    return digits;
}

cv::Mat likeMnist(const cv::Mat& digit) {
    constexpr int fine = 8; // strokes are widened at this many times the final size
    cv::Mat large = fitted(digit, boxSide * fine);
    const double stroke = strokeWidth(digit) * boxSide / longest(digit.size());
    if (stroke < thinnestStroke) {
        const int radius = cvRound((usualStroke - stroke) * fine / 2);
        large = padded(large, radius);
        cv::dilate(large, large, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1}));
    }
    cv::Mat small = fitted(large, boxSide);
    cv::normalize(small, small, 255, 0, cv::NORM_INF);
    const cv::Point corner = cv::Point2d(side, side) / 2 + centreOfMass(small);
    return padded(small, side)({corner, cv::Size(side, side)}).clone();
}

} // namespace

bool holdsPreparedDigits(const Samples& images) {
    if (images.inputShape() != Shape{side, side, 1}) {
        return false;
    }
    const int count = std::min(images.count(), 50);
    int matches = 0;
    for (int index = 0; index < count; ++index) {
        matches += isPrepared(cv::Mat(side, side, CV_8U, const_cast<uchar*>(images.inputs.row<uchar>(index).data())));
    }
    return matches > 0.8 * count;
}

Array preparedDigits(const QImage& picture) {
    const cv::Mat grey = greyOf(picture);
    cv::Mat all = isPrepared(grey) ? grey : cv::Mat();
    for (const cv::Mat& digit : all.empty() ? findDigits(grey) : std::vector<cv::Mat>()) {
        all.push_back(likeMnist(digit));
    }
    return {
        ElementType::U8, {all.rows / side, side, side, 1}, std::vector<uchar>(all.begin<uchar>(), all.end<uchar>())};
}

} // namespace disenib
