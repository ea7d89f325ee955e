#include "model/data/pictures/PixelSigns.h"

// Measures the range of rows of numbers, and how alike their neighbouring values are.
namespace disenib {
namespace {

cv::Mat1f standardisedColumns(const cv::Mat1f& rows) {
    constexpr double leastDeviation = 1e-20;
    cv::Mat1f standardised = rows.clone();
    for (int column = 0; column < rows.cols; ++column) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(rows.col(column), mean, deviation);
        standardised.col(column) = (rows.col(column) - mean[0]) / std::max(deviation[0], leastDeviation);
    }
    return standardised;
}

// The mean correlation between values that lie `lag` apart in a row.
double correlationAt(const cv::Mat1f& standardised, int lag) {
    const int length = standardised.cols - lag;
    if (length < 1) {
        return 0;
    }
    const double sum = standardised.colRange(0, length).dot(standardised.colRange(lag, standardised.cols));
    return sum / (static_cast<double>(length) * standardised.rows);
}

// Bytes, or bytes divided by 255, that most columns use to the full.
bool holdsFullBytes(const cv::Mat1f& rows) {
    constexpr double leastPeak = 200;
    constexpr double mostRoundingError = 0.14; // a byte divided by 255 may have been written with three decimals
    double low = 0;
    double high = 0;
    cv::minMaxIdx(rows, &low, &high);
    if (low < 0 || high > 255) {
        return false;
    }
    const cv::Mat1f bytes(rows * (high <= 1 ? 255 : 1));
    cv::Mat1f peaks; // of each column
    cv::reduce(bytes, peaks, 0, cv::REDUCE_MAX);
    const bool hasGreys = cv::countNonZero((bytes > 0.5) & (bytes < 254.5)) > 0;
    const bool isBright =
        cv::countNonZero(peaks > leastPeak) > 0 && 2 * cv::countNonZero(peaks > 127) > cv::countNonZero(peaks);
    return hasGreys && isBright && cv::norm(bytes, cv::Mat1f(cv::Mat1b(bytes)), cv::NORM_INF) < mostRoundingError;
}

// Whether a value is like the one a line below it, and less like the one half a line on.
bool hasLinesOfPixels(const cv::Mat1f& rows, const Shape& image) {
    constexpr int leastWidth = 5;
    constexpr double leastCorrelation = 0.2;
    constexpr double leastLead = 0.04;
    const auto width = static_cast<int>(image[1]);
    if (width < leastWidth) {
        return false;
    }
    const cv::Mat1f standardised = standardisedColumns(rows);
    for (const int pixelStep : {1, static_cast<int>(image[2])}) { // colours lie in planes, or pixel by pixel
        const double below = correlationAt(standardised, width * pixelStep);
        const double halfALineOn = correlationAt(standardised, width / 2 * pixelStep);
        if (below > leastCorrelation && below > halfALineOn + leastLead) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Shape> flatImageShape(std::int64_t count, const DataOptions& options) {
    if (count <= 0) {
        return std::nullopt;
    }
    for (const std::int64_t channels : {1, 3}) {
        if (count == channels * options.width * options.height) {
            return Shape{options.height, options.width, channels};
        }
    }
    for (const std::int64_t channels : {1, 3}) {
        const std::int64_t side = std::lround(std::sqrt(static_cast<double>(count) / static_cast<double>(channels)));
        if (side >= 2 && side * side * channels == count) {
            return Shape{side, side, channels};
        }
    }
    return std::nullopt;
}

bool looksLikePixels(const cv::Mat1f& rows, const Shape& image) {
    if (rows.empty() || !cv::checkRange(rows)) {
        return false;
    }
    return holdsFullBytes(rows) || hasLinesOfPixels(rows, image);
}

bool looksLikeStates(const cv::Mat1f& rows) {
    constexpr int mostColumns = 20'000;
    constexpr double leastCorrelationOfPixels = 0.15;
    const bool isOftenNegative = 10.0 * cv::countNonZero(rows < 0) > static_cast<double>(rows.total());
    const cv::Mat1f standardised = standardisedColumns(rows.colRange(0, std::min(rows.cols, mostColumns)));
    const bool isSmoothInGrey = correlationAt(standardised, 1) > leastCorrelationOfPixels;
    const bool isSmoothInColour = correlationAt(standardised, 3) > leastCorrelationOfPixels;
    return isOftenNegative && !isSmoothInGrey && !isSmoothInColour;
}

} // namespace disenib
