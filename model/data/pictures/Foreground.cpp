#include "model/data/pictures/Foreground.h"

#include <algorithm>

// Takes the ground from a picture's border, and measures each pixel against it.
namespace disenib {
namespace {

constexpr double plainTolerance = 24; // grey levels, which allow for grain and for JPEG

// Its pixels as one column.
cv::Mat borderOf(const cv::Mat& image) {
    const std::vector<cv::Mat> sides{image.col(0), image.col(image.cols - 1), image.row(0).t(),
                                     image.row(image.rows - 1).t()};
    cv::Mat border;
    cv::vconcat(sides, border);
    return border;
}

// Of a column of pixels, channel by channel.
cv::Scalar medianColourOf(const cv::Mat& pixels) {
    cv::Mat sorted;
    cv::sort(pixels.reshape(1), sorted, cv::SORT_EVERY_COLUMN);
    return cv::mean(sorted.row(sorted.rows / 2).reshape(pixels.channels()));
}

cv::Mat distanceFrom(const cv::Mat& image, const cv::Scalar& colour) {
    cv::Mat gaps;
    cv::absdiff(image, colour, gaps);
    cv::Mat largest;
    cv::reduce(gaps.reshape(1, static_cast<int>(image.total())), largest, 1, cv::REDUCE_MAX);
    return largest.reshape(1, image.rows);
}

} // namespace

bool Foreground::isBlank() const {
    return contrast <= plainTolerance;
}

cv::Mat Foreground::ink() const {
    return distance * (255 / std::max(contrast, 1.0));
}

Foreground foregroundOf(const cv::Mat& image) {
    const cv::Mat border = borderOf(image);
    Foreground found;
    found.ground = medianColourOf(border);
    found.plainShare = cv::mean(distanceFrom(border, found.ground) <= plainTolerance)[0] / 255;
    found.distance = distanceFrom(image, found.ground);
    cv::Point strongest;
    cv::minMaxLoc(found.distance, nullptr, &found.contrast, nullptr, &strongest);
    found.inkColour = cv::mean(image({strongest, cv::Size(1, 1)}));
    return found;
}

double quantileOf(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    std::ranges::sort(values);
    return values[std::lround(share * static_cast<double>(values.size() - 1))];
}

double medianOf(const std::vector<double>& values) {
    return quantileOf(values, 0.5);
}

} // namespace disenib
