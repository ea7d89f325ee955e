#include "model/data/handwriting/Ink.h"

// Outlines and measures pieces of ink with OpenCV.
namespace disenib {

cv::Mat strokesOf(const cv::Mat& ink) {
    return ink > faintestInk;
}

std::vector<Outline> outlinesOf(const cv::Mat& mask, int mode) {
    std::vector<Outline> outlines;
    cv::findContours(mask, outlines, mode, cv::CHAIN_APPROX_SIMPLE);
    return outlines;
}

cv::Mat maskInside(const std::vector<Outline>& outlines, cv::Size size) {
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    for (const Outline& outline : outlines) { // filled together, they would cancel out where they overlap
        cv::fillPoly(mask, std::vector{outline}, 255);
    }
    return mask;
}

cv::Mat morphed(const cv::Mat& mask, int operation, double side) {
    const int oddSide = cvRound(side) | 1;
    cv::Mat result;
    cv::morphologyEx(mask, result, operation, cv::Mat::ones(oddSide, oddSide, CV_8U));
    return result;
}

std::vector<Outline> piecesOf(const cv::Mat& ink) {
    return outlinesOf(morphed(strokesOf(ink), cv::MORPH_CLOSE, 3));
}

int tallestPiece(const cv::Mat& ink) {
    int tallest = 0;
    for (const Outline& piece : outlinesOf(strokesOf(ink))) {
        tallest = std::max(tallest, cv::boundingRect(piece).height);
    }
    return tallest;
}

double strokeWidth(const cv::Mat& ink) {
    constexpr double outerRim = 2; // an outline runs through the pixels' middles, and so is about this much too short
    const cv::Mat core = ink > 127;
    double perimeter = 0;
    for (const Outline& outline : outlinesOf(core, cv::RETR_LIST)) {
        perimeter += cv::arcLength(outline, true) + outerRim;
    }
    return std::max(1.0, 2 * cv::countNonZero(core) / std::max(perimeter, 1.0));
}

} // namespace disenib
