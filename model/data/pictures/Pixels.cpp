#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace disenib {

double fullValueOf(const QImage& picture) {
    return picture.format() == QImage::Format_Grayscale16 || picture.depth() == 64 ? 65535 : 255;
}

double brightestIn(const QImage& picture) {
    QImage wide = picture.convertToFormat(QImage::Format_RGBA64);
    std::vector<cv::Mat> channels;
    cv::split(cv::Mat(wide.height(), wide.width(), CV_16UC4, wide.bits(), wide.bytesPerLine()), channels);
    const bool isSeeThrough = cv::countNonZero(channels[3] < 65535) > 0; // its ground may turn white
    return fullValueOf(picture) *
           (isSeeThrough ? 1 : cv::norm(cv::max(cv::max(channels[0], channels[1]), channels[2]), cv::NORM_INF) / 65535);
}

Tones tonesOf(const QImage& picture) {
    if (!picture.hasAlphaChannel()) {
        return {};
    }
    QImage flat = picture.convertToFormat(QImage::Format_RGBA8888);
    std::vector<cv::Mat> channels;
    cv::split(cv::Mat(flat.height(), flat.width(), CV_8UC4, flat.bits(), flat.bytesPerLine()), channels);
    const cv::Mat visible = channels[3] > 127;
    if (cv::countNonZero(visible) == 0 || cv::countNonZero(channels[3] < 255) == 0) {
        return {};
    }
    Tones tones{.isSeeThrough = true};
    cv::minMaxLoc(cv::min(cv::min(channels[0], channels[1]), channels[2]), &tones.darkest, nullptr, nullptr, nullptr,
                  visible);
    cv::minMaxLoc(cv::max(cv::max(channels[0], channels[1]), channels[2]), nullptr, &tones.brightest, nullptr, nullptr,
                  visible);
    return tones;
}

int backdropFor(const std::vector<Tones>& pictures) {
    constexpr double leastContrast = 64;
    bool blackHides = false;
    bool whiteHides = false;
    for (const Tones& tones : pictures) {
        blackHides = blackHides || (tones.isSeeThrough && tones.brightest < leastContrast);
        whiteHides = whiteHides || (tones.isSeeThrough && tones.darkest > 255 - leastContrast);
    }
    if (!blackHides) {
        return 0;
    }
    return whiteHides ? 128 : 255;
}

cv::Mat pixelsOf(const QImage& picture, int backdrop, double white) {
    if (white < 1) {
        QImage wide = picture.convertToFormat(QImage::Format_RGBX64);
        cv::Mat image;
        cv::cvtColor(cv::Mat(wide.height(), wide.width(), CV_16UC4, wide.bits(), wide.bytesPerLine()), image,
                     cv::COLOR_RGBA2RGB);
        image.convertTo(image, CV_8U, 1 / (257 * white));
        return image;
    }
    const bool isGrey = picture.format() == QImage::Format_Grayscale8 || picture.format() == QImage::Format_Grayscale16;
    // Premultiplied colours are those of the picture on black.
    QImage flat = isGrey ? picture : picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    const int type = !isGrey ? CV_8UC4 : flat.depth() == 16 ? CV_16U : CV_8U;
    const cv::Mat source(flat.height(), flat.width(), type, flat.bits(), flat.bytesPerLine());
    cv::Mat image;
    if (isGrey) {
        source.convertTo(image, CV_8U, type == CV_16U ? 1.0 / 257 : 1);
        return image;
    }
    cv::cvtColor(source, image, cv::COLOR_RGBA2RGB);
    if (picture.hasAlphaChannel() && backdrop > 0) {
        cv::Mat alpha;
        cv::extractChannel(source, alpha, 3);
        cv::cvtColor(~alpha, alpha, cv::COLOR_GRAY2RGB);
        image += alpha * (backdrop / 255.0);
    }
    return image;
}

cv::Mat conformed(cv::Mat image, const Shape& shape, bool invert) {
    if (const cv::Size size(static_cast<int>(shape[1]), static_cast<int>(shape[0])); image.size() != size) {
        cv::resize(image, image, size, 0, 0, cv::INTER_AREA);
    }
    if (image.channels() != shape[2]) {
        cv::cvtColor(image, image, shape[2] == 1 ? cv::COLOR_RGB2GRAY : cv::COLOR_GRAY2RGB);
    }
    return invert ? cv::Mat(~image) : image;
}

} // namespace disenib
