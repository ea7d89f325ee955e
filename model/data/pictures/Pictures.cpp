#include "model/data/pictures/Pictures.h"

#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

// Enlarges images for the screen.
namespace disenib {
namespace {

// Lookup tables from grey levels to their logits, and back. Both span 0 to 255.
struct LogitTables {
    LogitTables() {
        constexpr double steepness = 0.93; // at 1, black and white would be infinite
        constexpr double middle = 127.5;
        const double largestLogit = std::atanh(steepness);
        for (int value = 0; value < 256; ++value) {
            const double centred = value / middle - 1;
            toLogits(value) =
                cv::saturate_cast<uchar>(middle + middle * std::atanh(steepness * centred) / largestLogit);
            toLevels(value) = cv::saturate_cast<uchar>(middle + middle * std::tanh(largestLogit * centred) / steepness);
        }
    }

    cv::Mat1b toLogits = cv::Mat1b(1, 256);
    cv::Mat1b toLevels = cv::Mat1b(1, 256);
};

} // namespace

QImage toPicture(const Array& pixels, int index, int scale) {
    const cv::Mat source = imageAt(pixels, index);
    QImage picture(source.cols * scale, source.rows * scale,
                   source.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
    cv::Mat target = matrixOver(picture, source.type());
    if (scale == 1) {
        source.copyTo(target);
        return picture;
    }
    // Interpolating the logits keeps an edge as sharp as the pixels allow, and each pixel's own value in its middle.
    static const LogitTables tables;
    cv::Mat logits;
    cv::LUT(source, tables.toLogits, logits);
    cv::resize(logits, target, target.size(), 0, 0, cv::INTER_CUBIC);
    cv::LUT(target, tables.toLevels, target);
    return picture;
}

QList<QImage> picturesOf(const Array& pixels, int side) {
    const Shape& shape = pixels.shape();
    if (pixels.type() != ElementType::U8 || shape.front() == 0) {
        return {};
    }
    const auto longest = static_cast<int>(std::max(shape[1], shape[2]));
    const int scale = (side + longest - 1) / longest;
    QList<QImage> pictures;
    for (int index = 0; index < shape.front(); ++index) {
        pictures << toPicture(pixels, index, scale);
    }
    return pictures;
}

} // namespace disenib
