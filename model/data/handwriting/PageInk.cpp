#include "model/data/handwriting/PageInk.h"

#include "model/data/handwriting/Ink.h"
#include "model/data/pictures/Pixels.h"

// Tells ink from paper, shadows and grain.
namespace disenib {
namespace {

// The grey level that this share of the pixels lies below.
double levelAtShare(const cv::Mat& values, double share, const cv::Mat& mask = {}) {
    cv::Mat1f counts;
    cv::calcHist(std::vector{values}, {0}, mask, counts, {256}, {0, 256});
    for (int level = 1; level < 256; ++level) {
        counts(level) += counts(level - 1);
    }
    return cv::countNonZero(counts < share * counts(255));
}

// Paper with transparent corners gets more paper. Ink on a transparent ground gets a ground of the opposite tone.
double toneBehind(const cv::Mat& premultipliedGrey, const cv::Mat& alpha) {
    constexpr int leastOpaque = 250;
    constexpr double leastContrast = 30;
    const cv::Mat opaque = alpha > leastOpaque;
    const bool isMostlyOpaque = cv::mean(opaque)[0] > 128;
    if (isMostlyOpaque) {
        const double contrast =
            levelAtShare(premultipliedGrey, 0.999, opaque) - levelAtShare(premultipliedGrey, 0.001, opaque);
        if (contrast > leastContrast) {
            return levelAtShare(premultipliedGrey, 0.5, opaque);
        }
    }
    const bool isLightInk = cv::sum(premultipliedGrey)[0] > cv::sum(alpha)[0] / 2;
    return isLightInk ? 0 : 255;
}

// Closing wipes out whatever is dark and narrower than `reach`, and keeps the edges of shadows and of the paper.
cv::Mat groundOf(const cv::Mat& darkOnLight, int reach) {
    const int side = reach | 1;
    const cv::Mat ground = morphed(withMargin(darkOnLight, side, cv::BORDER_REPLICATE), cv::MORPH_CLOSE, side);
    return ground({{side, side}, darkOnLight.size()});
}

// About the squared contrast of the dark strokes, times their length over their width. Uneven light gives little.
double darkStrokeEvidence(const cv::Mat& grey) {
    constexpr int measuredSide = 200;
    constexpr int grain = 8; // grey levels
    const cv::Mat small = scaledToSide(grey, measuredSide);
    double evidence = 0;
    for (const int reach : {5, 9, 15, 27, 45}) {
        const cv::Mat depth = groundOf(small, reach) - small;
        evidence += cv::norm(cv::max(depth, grain) - grain, cv::NORM_L2SQR) / (reach * reach);
    }
    return evidence;
}

// How far each pixel stands out from its ground. Dividing by the ground undoes shadows.
cv::Mat contrastOf(const cv::Mat& darkOnLight, int reach) {
    constexpr int darkestGround = 32; // dividing by less would only raise the noise
    const cv::Mat ground = groundOf(darkOnLight, reach);
    cv::Mat contrast;
    cv::divide(ground - darkOnLight, cv::max(ground, darkestGround), contrast, 255);
    return contrast;
}

// Sets the grain of the paper to 0 and the ink to 255.
cv::Mat withoutGrain(const cv::Mat& ink) {
    constexpr double grainShare = 0.3; // of the pixels, which are surely paper
    constexpr double peakPixels = 4;   // fewer may be noise
    constexpr double faintestPeak = 20;
    constexpr double leastPeakInGrains = 2.5;
    constexpr double fullInkShare = 0.7; // of the pixels that are clearly ink
    constexpr double highestFloor = 0.3; // of the way from the grain to full ink
    const double grain = levelAtShare(ink, grainShare);
    const double peak = levelAtShare(ink, 1 - peakPixels / static_cast<double>(ink.total()));
    if (peak < faintestPeak + leastPeakInGrains * grain) {
        throw blankPictureError();
    }
    const double full = levelAtShare(ink, fullInkShare, ink > (grain + peak) / 2);
    const double floor = std::min(2 * grain, grain + highestFloor * (full - grain));
    return (ink - floor) * (255 / (full - floor));
}

} // namespace

Error blankPictureError() {
    return Error(translatable("Pictures", "The picture is blank: no ink stands out from its ground."));
}

cv::Mat greyOf(const QImage& picture, int mostSide) {
    QImage onBlack = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    const cv::Mat whole = matrixOver(onBlack, CV_8UC4);
    const cv::Mat colours = scaledToSide(whole, std::min(mostSide, longestSide(whole.size())));
    cv::Mat grey;
    cv::Mat alpha;
    cv::cvtColor(colours, grey, cv::COLOR_RGBA2GRAY);
    cv::extractChannel(colours, alpha, 3);
    return grey + ~alpha * (toneBehind(grey, alpha) / 255);
}

bool hasDarkInk(const cv::Mat& grey) {
    constexpr double faintestEvidence = 1500; // a stroke about 25 grey levels deep
    constexpr double shortestTail = 40;       // grey levels
    const double dark = darkStrokeEvidence(grey);
    const double light = darkStrokeEvidence(~grey);

    // Strokes that are too thin for the evidence show as a long tail on one side of the paper's tone. So do those of a
    // full page, whose gaps the evidence takes for light strokes.
    for (const int paperBlur : {21, 61}) {
        cv::Mat paper;
        cv::medianBlur(grey, paper, paperBlur);
        const double darkTail = levelAtShare(paper - grey, 0.999);
        const double lightTail = levelAtShare(grey - paper, 0.999);
        const bool tailIsDark = darkTail > lightTail;
        const bool tailIsClear = std::max(darkTail, lightTail) > shortestTail + 3 * std::min(darkTail, lightTail);
        const bool evidenceAllowsIt = std::max(dark, light) < 4 * (tailIsDark ? dark : light);
        if (tailIsClear && evidenceAllowsIt) {
            return tailIsDark;
        }
    }
    if (std::max(dark, light) < faintestEvidence) {
        throw blankPictureError();
    }
    return dark > light;
}

cv::Mat inkOfPage(const cv::Mat& darkOnLight, int reach) {
    cv::Mat ink = contrastOf(darkOnLight, reach);
    eraseRuling(ink);
    return withoutGrain(ink);
}

cv::Mat evened(const cv::Mat& ink, int reach) {
    constexpr int faintestPeak = 75;
    constexpr double peakLevel = 300; // above 255, so that a stroke is full across its middle
    constexpr int grainReaches = 8;   // two glyphs across, where most pixels are paper
    cv::Mat grain;                    // it is coarser in a shadow
    cv::medianBlur(ink, grain, std::min(grainReaches * reach | 1, 255));
    const cv::Mat clean = ink - 2 * grain;
    const cv::Mat peak = morphed(clean, cv::MORPH_DILATE, reach);
    cv::Mat even;
    cv::divide(clean, cv::max(peak, faintestPeak), even, peakLevel);
    return even;
}

} // namespace disenib
