#include "model/data/handwriting/Glyphs.h"

#include "model/data/handwriting/Marks.h"
#include "model/data/pictures/Foreground.h"

#include <opencv2/imgproc.hpp>

namespace disenib {
namespace {

constexpr int faintestInk = 63; // anything paler is the paper's grain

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
    cv::connectedComponentsWithStats(ink > faintestInk, labels, pieces, centres);
    const int area = cv::countNonZero(labels);
    int count = 0;
    for (int piece = 1; piece < pieces.rows; ++piece) {
        count += pieces(piece, cv::CC_STAT_AREA) > leastShare * area ? 1 : 0;
    }
    return count > 1;
}

} // namespace

int longestSide(cv::Size size) {
    return std::max(size.width, size.height);
}

cv::Mat scaledToSide(const cv::Mat& image, int longest) {
    const double scale = static_cast<double>(longest) / longestSide(image.size());
    cv::Mat result;
    cv::resize(image, result, {std::max(1, cvRound(image.cols * scale)), std::max(1, cvRound(image.rows * scale))}, 0,
               0, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

cv::Mat withMargin(const cv::Mat& image, int margin, int kind) {
    cv::Mat result;
    cv::copyMakeBorder(image, result, margin, margin, margin, margin, kind | cv::BORDER_ISOLATED);
    return result;
}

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
    return std::abs(longestSide(boxOf(own).size()) - boxSide) <= sideTolerance * boxSide &&
           cv::norm(centreOfMass(own) - cv::Point2d(centre)) <= centreTolerance * boxSide;
}

cv::Mat GlyphForm::drawn(const cv::Mat& glyph) const {
    constexpr int fine = 8;                // strokes are widened at this many times the final size
    constexpr double thinnestShare = 0.88; // of the usual stroke. A thinner one is widened to the usual.
    cv::Mat large = scaledToSide(glyph, boxSide * fine);
    const double ownStroke = strokeWidth(glyph) * boxSide / longestSide(glyph.size());
    if (ownStroke < thinnestShare * stroke) {
        const int radius = cvRound((stroke - ownStroke) * fine / 2);
        large = withMargin(large, radius);
        cv::dilate(large, large, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1}));
    }
    cv::Mat small = scaledToSide(large, boxSide);
    cv::normalize(small, small, 255, 0, cv::NORM_INF);
    const int margin = longestSide(size);
    const cv::Point corner = cv::Point(centreOfMass(small)) - centre + cv::Point(margin, margin);
    const cv::Mat cover = withMargin(small, margin)({corner, size});
    std::vector<cv::Mat> planes(channels);
    for (int channel = 0; channel < channels; ++channel) {
        cover.convertTo(planes[channel], CV_8U, (ink[channel] - paper[channel]) / 255, paper[channel]);
    }
    cv::Mat image;
    cv::merge(planes, image);
    return image;
}

GlyphForm glyphFormOf(const Samples& images) {
    constexpr int measuredImages = 200;
    constexpr double oftenShare = 0.08; // MNIST has broken strokes in about 2% of its digits
    std::map<std::string, std::vector<double>> measures;
    const Shape shape = images.inputShape();
    for (const int index : spreadIndices(images.count(), measuredImages)) {
        const Foreground found = foregroundOf(imageAt(images.inputs, index));
        if (found.isBlank()) {
            continue;
        }
        const cv::Mat ink = found.ink();
        const cv::Rect box = boxOf(ink);
        measures["side"].push_back(longestSide(box.size()));
        measures["aspect"].push_back(box.size().aspectRatio());
        measures["x"].push_back(centreOfMass(ink).x);
        measures["y"].push_back(centreOfMass(ink).y);
        measures["stroke"].push_back(strokeWidth(ink));
        measures["in pieces"].push_back(isInPieces(ink) ? 1 : 0);
        for (int channel = 0; channel < shape[2]; ++channel) {
            measures["paper" + std::to_string(channel)].push_back(found.ground[channel]);
            measures["ink" + std::to_string(channel)].push_back(found.inkColour[channel]);
        }
    }
    const auto median = [&](const std::string& name) { return quantileOf(measures[name], 0.5); };
    const bool comesInPieces = quantileOf(measures["in pieces"], 1 - oftenShare) > 0;
    return {.size = {static_cast<int>(shape[1]), static_cast<int>(shape[0])},
            .channels = static_cast<int>(shape[2]),
            .boxSide = std::max(cvRound(median("side")), 2),
            .centre = cv::Point2d(median("x"), median("y")),
            .stroke = median("stroke"),
            .paper = {median("paper0"), median("paper1"), median("paper2")},
            .ink = {median("ink0"), median("ink1"), median("ink2")},
            .standsUpright = quantileOf(measures["aspect"], 0.8) <= 1,
            .widestInPieces = comesInPieces ? quantileOf(measures["aspect"], 0.98) : 0};
}

Array redrawnGlyphs(const Array& pixels, cv::Size size, const Progress& progress) {
    const GlyphForm mnist;
    const double scale = static_cast<double>(std::min(size.width, size.height)) / mnist.size.width;
    GlyphForm form{size,
                   static_cast<int>(pixels.shape()[3]),
                   std::max(cvRound(scale * mnist.boxSide), 2),
                   {size.width / 2, size.height / 2},
                   scale * mnist.stroke};
    const auto count = static_cast<int>(pixels.shape().front());
    std::vector<uchar> values;
    for (int index = 0; index < count; ++index) {
        progress(static_cast<double>(index) / count);
        const Foreground found = foregroundOf(imageAt(pixels, index));
        const bool isOnWhite = found.isBlank()
                                   ? found.ground[0] > 127
                                   : found.ground.dot(cv::Scalar::all(1)) > found.inkColour.dot(cv::Scalar::all(1));
        form.paper = cv::Scalar::all(isOnWhite ? 255 : 0);
        // The ink keeps its hue, at full strength.
        form.ink = form.paper + (found.inkColour - found.ground) * (255 / std::max(found.contrast, 1.0));
        cv::Mat image(size, CV_8UC(form.channels), form.paper);
        if (!found.isBlank()) {
            cv::Mat ink = found.ink();
            ink.setTo(0, ink <= faintestInk);
            image = form.drawn(ink(cv::boundingRect(ink)));
        }
        values.insert(values.end(), image.datastart, image.dataend);
    }
    return {ElementType::U8, {count, size.height, size.width, form.channels}, std::move(values)};
}

} // namespace disenib
