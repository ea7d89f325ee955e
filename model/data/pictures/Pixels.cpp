#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

// The conversions of pixels, at 8 and at 16 bits and with transparency.
namespace disenib {
namespace {

constexpr double deepWhite = 65535; // at 16 bits
constexpr double deepStepsOfAByte = deepWhite / 255;

struct RgbaPlanes {
    cv::Mat darkest; // each pixel's least value among red, green and blue
    cv::Mat brightest;
    cv::Mat alpha;
};

RgbaPlanes planesOf(const cv::Mat& rgba) {
    std::vector<cv::Mat> channels;
    cv::split(rgba, channels);
    return {cv::min(cv::min(channels[0], channels[1]), channels[2]),
            cv::max(cv::max(channels[0], channels[1]), channels[2]), channels[3]};
}

cv::Mat brightenedPixelsOf(const QImage& picture, double white) {
    QImage deep = picture.convertToFormat(QImage::Format_RGBX64);
    cv::Mat image;
    cv::cvtColor(matrixOver(deep, CV_16UC4), image, cv::COLOR_RGBA2RGB);
    image.convertTo(image, CV_8U, 1 / (deepStepsOfAByte * white));
    return image;
}

cv::Mat greyPixelsOf(QImage picture) {
    cv::Mat image;
    if (picture.format() == QImage::Format_Grayscale16) {
        matrixOver(picture, CV_16U).convertTo(image, CV_8U, 1 / deepStepsOfAByte);
    } else {
        matrixOver(picture, CV_8U).copyTo(image);
    }
    return image;
}

cv::Mat colourPixelsOf(const QImage& picture, int backdrop) {
    // Premultiplied colours are those of the picture on black.
    QImage onBlack = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    const cv::Mat rgba = matrixOver(onBlack, CV_8UC4);
    cv::Mat image;
    cv::cvtColor(rgba, image, cv::COLOR_RGBA2RGB);
    if (picture.hasAlphaChannel() && backdrop > 0) {
        cv::Mat alpha;
        cv::extractChannel(rgba, alpha, 3);
        cv::Mat transparency;
        cv::cvtColor(~alpha, transparency, cv::COLOR_GRAY2RGB);
        image += transparency * (backdrop / 255.0);
    }
    return image;
}

} // namespace

cv::Mat imageAt(const Array& pixels, int index) {
    const Shape& shape = pixels.shape();
    return {static_cast<int>(shape[1]), static_cast<int>(shape[2]), CV_8UC(static_cast<int>(shape[3])),
            const_cast<uchar*>(pixels.row<uchar>(index).data())};
}

Array arrayOfImages(const std::vector<cv::Mat>& images, const Shape& shape) {
    std::vector<uchar> values;
    values.reserve(images.size() * valueCount(shape));
    for (const cv::Mat& image : images) {
        values.insert(values.end(), image.datastart, image.dataend);
    }
    return {ElementType::U8, {std::ssize(images), shape[0], shape[1], shape[2]}, std::move(values)};
}

cv::Mat matrixOver(QImage& picture, int type) {
    return {picture.height(), picture.width(), type, picture.bits(), static_cast<std::size_t>(picture.bytesPerLine())};
}

double fullValueOf(const QImage& picture) {
    return picture.format() == QImage::Format_Grayscale16 || picture.depth() == 64 ? deepWhite : 255;
}

double brightestIn(const QImage& picture) {
    QImage deep = picture.convertToFormat(QImage::Format_RGBA64);
    const RgbaPlanes planes = planesOf(matrixOver(deep, CV_16UC4));
    if (cv::countNonZero(planes.alpha < deepWhite) > 0) {
        return fullValueOf(picture); // what is transparent may turn white
    }
    return fullValueOf(picture) * (cv::norm(planes.brightest, cv::NORM_INF) / deepWhite);
}

Tones tonesOf(const QImage& picture) {
    if (!picture.hasAlphaChannel()) {
        return {};
    }
    QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
    const RgbaPlanes planes = planesOf(matrixOver(rgba, CV_8UC4));
    const cv::Mat visible = planes.alpha > 127;
    if (cv::countNonZero(visible) == 0 || cv::countNonZero(planes.alpha < 255) == 0) {
        return {};
    }
    Tones tones{.isSeeThrough = true};
    cv::minMaxLoc(planes.darkest, &tones.darkest, nullptr, nullptr, nullptr, visible);
    cv::minMaxLoc(planes.brightest, nullptr, &tones.brightest, nullptr, nullptr, visible);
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
        return brightenedPixelsOf(picture, white);
    }
    if (picture.format() == QImage::Format_Grayscale8 || picture.format() == QImage::Format_Grayscale16) {
        return greyPixelsOf(picture);
    }
    return colourPixelsOf(picture, backdrop);
}

cv::Mat conformed(cv::Mat image, const Shape& shape, bool invert) {
    const cv::Size size(static_cast<int>(shape[1]), static_cast<int>(shape[0]));
    if (image.size() != size) {
        cv::resize(image, image, size, 0, 0, cv::INTER_AREA);
    }
    if (image.channels() != shape[2]) {
        cv::cvtColor(image, image, shape[2] == 1 ? cv::COLOR_RGB2GRAY : cv::COLOR_GRAY2RGB);
    }
    return invert ? cv::Mat(~image) : image;
}

Array scaledImages(const Array& pixels, const Shape& shape) {
    std::vector<cv::Mat> images(pixels.shape().front());
    for (int index = 0; index < std::ssize(images); ++index) {
        images[index] = conformed(imageAt(pixels, index), shape, /*invert=*/false);
    }
    return arrayOfImages(images, shape);
}

cv::Mat onPaper(const cv::Mat& image, int paper) {
    const int side = longestSide(image.size()) * 5 / 4 + 2;
    cv::Mat square(side, side, image.type(), cv::Scalar::all(paper));
    image.copyTo(square({(side - image.cols) / 2, (side - image.rows) / 2, image.cols, image.rows}));
    return square;
}

int longestSide(cv::Size size) {
    return std::max(size.width, size.height);
}

cv::Mat scaledToSide(const cv::Mat& image, int longest) {
    const double scale = static_cast<double>(longest) / longestSide(image.size());
    const cv::Size size(std::max(1, cvRound(image.cols * scale)), std::max(1, cvRound(image.rows * scale)));
    cv::Mat result;
    cv::resize(image, result, size, 0, 0, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

cv::Mat withMargin(const cv::Mat& image, int margin, int borderType) {
    cv::Mat result;
    cv::copyMakeBorder(image, result, margin, margin, margin, margin, borderType | cv::BORDER_ISOLATED);
    return result;
}

} // namespace disenib
