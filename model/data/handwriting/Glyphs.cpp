#include "model/data/handwriting/Glyphs.h"

#include "model/core/Sampling.h"
#include "model/data/handwriting/Ink.h"
#include "model/data/pictures/Foreground.h"
#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

// The measures of a set's glyphs, and the scaling, thickening and centring of one.
namespace disenib {
namespace {

cv::Point2d centreOfMass(const cv::Mat& ink) {
    const cv::Moments moments = cv::moments(ink);
    return cv::Point2d(moments.m10, moments.m01) / moments.m00;
}

// The box round a glyph, with its soft edge.
cv::Rect boxOf(const cv::Mat& ink) {
    constexpr int faintestEdge = 24;
    return cv::boundingRect(ink > faintestEdge);
}

bool isInPieces(const cv::Mat& ink) {
    constexpr double leastShare = 0.05; // of the ink. A smaller piece is a speck.
    cv::Mat labels;
    cv::Mat1i pieces;
    cv::Mat centres;
    cv::connectedComponentsWithStats(strokesOf(ink), labels, pieces, centres);
    const int area = cv::countNonZero(labels);
    int count = 0;
    for (int piece = 1; piece < pieces.rows; ++piece) { // piece 0 is the paper
        if (pieces(piece, cv::CC_STAT_AREA) > leastShare * area) {
            ++count;
        }
    }
    return count > 1;
}

// Each has a value for every measured image that is not blank.
struct GlyphMeasures {
    std::vector<double> sides;
    std::vector<double> aspects; // width over height
    std::vector<double> centreXs;
    std::vector<double> centreYs;
    std::vector<double> strokes;
    std::vector<double> areInPieces; // 1 or 0
    std::vector<cv::Scalar> papers;
    std::vector<cv::Scalar> inks;
};

GlyphMeasures measureGlyphs(const Samples& images) {
    constexpr int measuredImages = 200;
    GlyphMeasures measures;
    for (const int index : spreadIndices(images.count(), measuredImages)) {
        const Foreground found = foregroundOf(imageAt(images.inputs, index));
        if (found.isBlank()) {
            continue;
        }
        const cv::Mat ink = found.ink();
        const cv::Size box = boxOf(ink).size();
        const cv::Point2d centre = centreOfMass(ink);
        measures.sides.push_back(longestSide(box));
        measures.aspects.push_back(box.aspectRatio());
        measures.centreXs.push_back(centre.x);
        measures.centreYs.push_back(centre.y);
        measures.strokes.push_back(strokeWidth(ink));
        measures.areInPieces.push_back(isInPieces(ink) ? 1 : 0);
        measures.papers.push_back(found.ground);
        measures.inks.push_back(found.inkColour);
    }
    return measures;
}

cv::Scalar medianByChannel(const std::vector<cv::Scalar>& colours) {
    cv::Scalar median;
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<double> values;
        values.reserve(colours.size());
        for (const cv::Scalar& colour : colours) {
            values.push_back(colour[channel]);
        }
        median[channel] = medianOf(values);
    }
    return median;
}

// `form` is MNIST's at the wanted size, and takes the image's own paper and ink.
cv::Mat redrawnGlyph(const cv::Mat& image, GlyphForm form) {
    const Foreground found = foregroundOf(image);
    if (found.isBlank()) {
        return {form.size, CV_8UC(form.channels), cv::Scalar::all(found.ground[0] > 127 ? 255 : 0)};
    }
    const bool isOnWhite = found.ground.dot(cv::Scalar::all(1)) > found.inkColour.dot(cv::Scalar::all(1));
    form.paper = cv::Scalar::all(isOnWhite ? 255 : 0);
    // The ink keeps its hue, at full strength.
    form.ink = form.paper + (found.inkColour - found.ground) * (255 / found.contrast);
    cv::Mat ink = found.ink();
    ink.setTo(0, ink <= faintestInk);
    return form.drawn(ink(cv::boundingRect(ink)));
}

} // namespace

bool GlyphForm::fits(const cv::Mat& image) const {
    constexpr double paperTolerance = 40;
    constexpr double sideTolerance = 0.25;
    constexpr double centreTolerance = 0.12; // of the box's side
    if (image.size() != size) {
        return false;
    }
    const Foreground found = foregroundOf(image);
    if (found.isBlank() || std::abs(found.ground[0] - paper[0]) > paperTolerance) {
        return false;
    }
    const cv::Mat own = found.ink();
    const bool hasUsualSize = std::abs(longestSide(boxOf(own).size()) - boxSide) <= sideTolerance * boxSide;
    const bool isCentred = cv::norm(centreOfMass(own) - cv::Point2d(centre)) <= centreTolerance * boxSide;
    return hasUsualSize && isCentred;
}

cv::Mat GlyphForm::drawn(const cv::Mat& glyph) const {
    constexpr int fineness = 8;            // strokes are widened at this many times the final size
    constexpr double thinnestShare = 0.88; // of the usual stroke. A thinner one is widened to the usual.
    cv::Mat large = scaledToSide(glyph, boxSide * fineness);
    const double ownStroke = strokeWidth(glyph) * boxSide / longestSide(glyph.size());
    if (ownStroke < thinnestShare * stroke) {
        const int radius = cvRound((stroke - ownStroke) * fineness / 2);
        large = withMargin(large, radius);
        cv::dilate(large, large, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1}));
    }
    cv::Mat small = scaledToSide(large, boxSide);
    cv::normalize(small, small, 255, 0, cv::NORM_INF);

    const int margin = longestSide(size);
    const cv::Point corner = cv::Point(centreOfMass(small)) - centre + cv::Point(margin, margin);
    const cv::Mat coverage = withMargin(small, margin)({corner, size});
    std::vector<cv::Mat> planes(channels);
    for (int channel = 0; channel < channels; ++channel) {
        coverage.convertTo(planes[channel], CV_8U, (ink[channel] - paper[channel]) / 255, paper[channel]);
    }
    cv::Mat image;
    cv::merge(planes, image);
    return image;
}

GlyphForm glyphFormOf(const Samples& images) {
    constexpr double oftenShare = 0.08; // MNIST has broken strokes in about 2% of its digits
    constexpr double uprightShare = 0.8;
    constexpr double nearlyAll = 0.98;
    const GlyphMeasures measures = measureGlyphs(images);
    const Shape shape = images.inputShape();
    const bool comesInPieces = quantileOf(measures.areInPieces, 1 - oftenShare) > 0;
    return {.size = {static_cast<int>(shape[1]), static_cast<int>(shape[0])},
            .channels = static_cast<int>(shape[2]),
            .boxSide = std::max(cvRound(medianOf(measures.sides)), 2),
            .centre = cv::Point2d(medianOf(measures.centreXs), medianOf(measures.centreYs)),
            .stroke = medianOf(measures.strokes),
            .paper = medianByChannel(measures.papers),
            .ink = medianByChannel(measures.inks),
            .standsUpright = quantileOf(measures.aspects, uprightShare) <= 1,
            .widestInPieces = comesInPieces ? quantileOf(measures.aspects, nearlyAll) : 0};
}

Array redrawnGlyphs(const Array& pixels, cv::Size size, const Progress& progress) {
    const GlyphForm mnist;
    const double scale = static_cast<double>(std::min(size.width, size.height)) / mnist.size.width;
    const GlyphForm form{.size = size,
                         .channels = static_cast<int>(pixels.shape()[3]),
                         .boxSide = std::max(cvRound(scale * mnist.boxSide), 2),
                         .centre = {size.width / 2, size.height / 2},
                         .stroke = scale * mnist.stroke};
    const auto count = static_cast<int>(pixels.shape().front());
    std::vector<cv::Mat> images;
    for (int index = 0; index < count; ++index) {
        progress(static_cast<double>(index) / count);
        images.push_back(redrawnGlyph(imageAt(pixels, index), form));
    }
    return arrayOfImages(images, form.shape());
}

} // namespace disenib
