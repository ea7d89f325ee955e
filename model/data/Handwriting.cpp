#include "model/data/Handwriting.h"

#include "model/core/Text.h"
#include "model/data/Marks.h"
#include "model/data/Ruling.h"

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
cv::Mat greyOf(const QImage& picture, int longestSide) {
    QImage flat = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    cv::Mat colours(flat.height(), flat.width(), CV_8UC4, flat.bits(), flat.bytesPerLine());
    colours = fitted(colours, std::min(longestSide, longest(colours.size())));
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

// Each is a view of a whole page, so it knows its place.
std::vector<cv::Mat> findDigits(const QImage& picture, const cv::Mat& grey) {
    const bool isDark = hasDarkInk(grey);
    const auto smoothed = [isDark](const cv::Mat& page, double blur) {
        cv::Mat darkOnLight;
        cv::GaussianBlur(isDark ? page : cv::Mat(~page), darkOnLight, {}, blur);
        return darkOnLight;
    };
    const auto digitsIn = [](const cv::Mat& page, int reach, int evenWithin) {
        cv::Mat ink = inkOf(page, reach);
        eraseRuling(ink);
        ink = evenWithin > 0 ? evened(cleaned(ink), evenWithin) : cleaned(ink);
        eraseForm(ink);
        return separateDigits(ink);
    };
    const auto medianOf = [](const std::vector<cv::Mat>& digits, const auto& measure) {
        std::vector<double> values{1};
        std::ranges::transform(digits, std::back_inserter(values), measure);
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    const cv::Mat page = smoothed(grey, 0.1 + longest(grey.size()) / 800.0);
    const int widest = longest(grey.size()) / 3;
    double stroke = 1;
    for (const cv::Mat& digit : digitsIn(page, widest, 0)) {
        stroke = std::max(stroke, strokeWidth(digit));
    }
    // With the strokes' width known, narrower shadows can be told from ink too.
    const int reach = std::min(widest, cvRound(4 * stroke) + 3);
    std::vector<cv::Mat> digits = digitsIn(page, reach, 0);
    if (digits.empty()) {
        refuseAsBlank();
    }
    // Small writing is read again, in finer detail.
    if (const double height = medianOf(digits, [](const cv::Mat& digit) { return digit.rows; });
        height < longest(grey.size()) / 12.0 && medianOf(digits, strokeWidth) < height / 5) {
        const cv::Mat fine = greyOf(picture, 2 * workingSide);
        const double scale = static_cast<double>(fine.cols) / grey.cols;
        digits = digitsIn(smoothed(fine, 0.7), cvRound(scale * reach), cvRound(scale * height / 4));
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

Array preparedDigits(const QImage& picture, QList<QRectF>* boxes) {
    const cv::Mat grey = greyOf(picture, workingSide);
    cv::Mat all = isPrepared(grey) ? grey : cv::Mat();
    for (const cv::Mat& digit : all.empty() ? findDigits(picture, grey) : std::vector<cv::Mat>()) {
        all.push_back(likeMnist(digit));
        cv::Size page;
        cv::Point corner;
        digit.locateROI(page, corner);
        if (boxes != nullptr) {
            *boxes << QTransform::fromScale(1.0 / page.width, 1.0 / page.height)
                          .mapRect(QRectF(corner.x, corner.y, digit.cols, digit.rows));
        }
    }
    return {
        ElementType::U8, {all.rows / side, side, side, 1}, std::vector<uchar>(all.begin<uchar>(), all.end<uchar>())};
}

} // namespace disenib
