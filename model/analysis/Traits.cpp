#include "model/analysis/Traits.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace disenib {
namespace {

// F32, with its strongest pixel at 1, so that a fainter picture does not read as a thinner one.
cv::Mat inkOf(const cv::Mat& image) {
    const cv::Scalar border = (cv::mean(image.row(0)) + cv::mean(image.row(image.rows - 1)) + cv::mean(image.col(0)) +
                               cv::mean(image.col(image.cols - 1))) /
                              4;
    cv::Mat ink;
    cv::absdiff(image, border, ink);
    cv::reduce(ink.reshape(1, static_cast<int>(ink.total())), ink, 1, cv::REDUCE_MAX);
    cv::normalize(ink.reshape(1, image.rows), ink, 1, 0, cv::NORM_INF, CV_32F);
    cv::threshold(ink, ink, 0.1, 0, cv::THRESH_TOZERO);
    return ink;
}

// In the order of Trait.
std::array<double, allTraits.size()> traitsOf(const cv::Mat& ink) {
    const cv::Moments moments = cv::moments(ink);
    if (moments.m00 <= 0) {
        return {};
    }
    cv::Mat dx;
    cv::Mat dy;
    cv::Sobel(ink, dx, CV_32F, 1, 0, 3, 1.0 / 8, 0, cv::BORDER_CONSTANT);
    cv::Sobel(ink, dy, CV_32F, 0, 1, 3, 1.0 / 8, 0, cv::BORDER_CONSTANT);
    cv::magnitude(dx, dy, dx);
    const double perimeter = std::max(cv::sum(dx)[0], 1e-3);
    const double shear = moments.mu02 > 1e-6 ? -moments.mu11 / moments.mu02 : 0;
    // The side of an even bar with this second moment.
    const auto extent = [&](double moment) { return std::sqrt(12 * std::max(moment, 0.0) / moments.m00); };
    return {std::atan(shear) * 180 / std::numbers::pi,
            2 * moments.m00 / perimeter,
            extent(moments.mu02),
            extent(moments.mu20 + shear * moments.mu11), // with the slant taken out
            moments.m10 / moments.m00,
            moments.m01 / moments.m00};
}

} // namespace

Traits measureTraits(const Array& pixels) {
    const Shape& shape = pixels.shape();
    Traits traits;
    for (int index = 0; index < shape[0]; ++index) {
        const cv::Mat image(static_cast<int>(shape[1]), static_cast<int>(shape[2]), CV_8UC(shape[3]),
                            const_cast<uchar*>(pixels.row<uchar>(index).data()));
        const auto measured = traitsOf(inkOf(image));
        for (std::size_t trait = 0; trait < measured.size(); ++trait) {
            traits.values.at(trait).push_back(static_cast<float>(measured.at(trait)));
        }
    }
    return traits;
}

} // namespace disenib
