#include "model/data/pictures/LookMeasures.h"

#include "model/core/Sampling.h"
#include "model/data/pictures/Foreground.h"
#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

// The measures of each image, and the thresholds between the kinds.
namespace disenib {
namespace {

double toneOf(const cv::Scalar& colour, int channels) {
    return colour.dot(cv::Scalar::all(1)) / channels;
}

// The share of the pixels' departures from the ground that does not point towards the ink's colour.
double hueSpreadOf(const cv::Mat& image, const Foreground& found) {
    cv::Mat departures;
    cv::subtract(image, found.ground, departures, cv::noArray(), CV_32F);
    const cv::Scalar towardsInk = (found.inkColour - found.ground) / cv::norm(found.inkColour - found.ground);
    cv::Mat along;
    cv::transform(departures, along, cv::Mat(towardsInk).rowRange(0, image.channels()).t());
    return 1 - cv::norm(along, cv::NORM_L2SQR) / cv::norm(departures, cv::NORM_L2SQR);
}

// The width of the widest part of a mask.
double thicknessOf(const cv::Mat& object) {
    cv::Mat depth;
    cv::distanceTransform(withMargin(object, 1), depth, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    return 2 * cv::norm(depth, cv::NORM_INF) - 1;
}

// The mean squared distance of each value from the mean of its group.
double varianceWithin(const std::vector<cv::Vec4d>& values, const std::vector<int>& groups) {
    std::map<int, cv::Vec4d> sums;
    std::map<int, int> counts;
    for (std::size_t at = 0; at < values.size(); ++at) {
        sums[groups[at]] += values[at];
        ++counts[groups[at]];
    }
    double squares = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
        squares += cv::norm(values[at] - sums[groups[at]] / counts[groups[at]], cv::NORM_L2SQR);
    }
    return squares / static_cast<double>(std::max<std::size_t>(values.size() - counts.size(), 1));
}

} // namespace

LookMeasures measureLook(const Samples& images) {
    constexpr int measuredImages = 300;
    constexpr int faintestPart = 50; // of 255. Paler pixels count as ground.
    LookMeasures measures;
    for (const int index : spreadIndices(images.count(), measuredImages)) {
        const cv::Mat image = imageAt(images.inputs, index);
        const Foreground found = foregroundOf(image);
        if (found.isBlank()) {
            continue;
        }
        const cv::Mat ink = found.ink();
        const cv::Mat object = ink > faintestPart;
        const cv::Rect box = cv::boundingRect(object);
        const double side = longestSide(box.size());
        cv::Mat inside;
        cv::erode(object, inside, cv::Mat());
        measures.plainShares.push_back(found.plainShare);
        measures.groundTones.push_back(toneOf(found.ground, image.channels()));
        measures.inkTones.push_back(toneOf(cv::mean(image, object), image.channels()));
        measures.thicknesses.push_back(thicknessOf(object) / side);
        measures.flatnesses.push_back(cv::mean(ink, cv::countNonZero(inside) > 0 ? inside : object)[0] / 255);
        measures.hueSpreads.push_back(hueSpreadOf(image, found));
        measures.places.emplace_back((box.x + (box.width - image.cols) / 2.0) / side,
                                     (box.y + (box.height - image.rows) / 2.0) / side);
        measures.colours.push_back(cv::mean(image, object));
        measures.labels.push_back(images.label(index));
    }
    return measures;
}

Look::Kind kindOf(const LookMeasures& measures) {
    constexpr double leastPlainShare = 0.7;
    constexpr double mostGroundRange = 80;  // grey levels, between the darker and the lighter grounds of a set
    constexpr double thickestStroke = 0.18; // of handwriting, which may be uneven in strength
    constexpr double thickestPrint = 0.33;  // bold print has 0.25, and garments 0.4
    constexpr double leastFlatnessOfPrint = 0.82;
    constexpr double mostHueSpread = 0.03; // of one ink
    constexpr double leastFlatness = 0.9;
    constexpr double leastWander = 0.15;      // of the object's own size
    constexpr double mostColourInClass = 0.2; // as a share of all the variance in colour
    const double groundRange = quantileOf(measures.groundTones, 0.9) - quantileOf(measures.groundTones, 0.1);
    if (medianOf(measures.plainShares) < leastPlainShare || groundRange > mostGroundRange) {
        return Look::Kind::Scenes;
    }
    const bool hasOneInk = medianOf(measures.hueSpreads) < mostHueSpread;
    const double thickness = medianOf(measures.thicknesses);
    const bool isPrint = thickness < thickestPrint && medianOf(measures.flatnesses) > leastFlatnessOfPrint;
    if (hasOneInk && (thickness < thickestStroke || isPrint)) {
        return Look::Kind::Glyphs;
    }
    const std::vector<int> oneGroup(measures.labels.size());
    if (hasOneInk && medianOf(measures.flatnesses) > leastFlatness) {
        const bool isGrey = measures.colours.front()[1] == 0 && measures.colours.front()[2] == 0;
        const bool wanders = std::sqrt(varianceWithin(measures.places, oneGroup)) > leastWander;
        return isGrey && wanders ? Look::Kind::FlatShapes : Look::Kind::Objects;
    }
    const bool classTellsColour = varianceWithin(measures.colours, measures.labels) <
                                  mostColourInClass * varianceWithin(measures.colours, oneGroup);
    return classTellsColour ? Look::Kind::Characters : Look::Kind::Objects;
}

bool hasLightGround(const LookMeasures& measures, Look::Kind kind) {
    const double ground = medianOf(measures.groundTones);
    const bool isLighterThanInk = ground > medianOf(measures.inkTones) + 1;
    return kind != Look::Kind::Scenes && isLighterThanInk && (kind == Look::Kind::Glyphs || ground > 127);
}

} // namespace disenib
