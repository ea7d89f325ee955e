#include "model/data/pictures/PictureFiles.h"

#include "model/core/Text.h"

#include <QFileInfo>
#include <QImageReader>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <mutex>

// Reads pictures through Qt, or deep ones through OpenCV, within the limit on their size.
namespace disenib {

namespace {

bool isTooLarge(QSize size) {
    return static_cast<double>(size.width()) * size.height() > 1e6 * maxPictureMegapixels;
}

} // namespace

void requireFewEnoughPixels(QSize size, const QString& name) {
    if (isTooLarge(size)) {
        throw Error(
            translatable("Pictures", "\"%1\" has %2 by %3 pixels, and the limit is %4 megapixels. Scale it down.")
                .arg(name)
                .arg(size.width())
                .arg(size.height())
                .arg(maxPictureMegapixels));
    }
}

QImage readPicture(const QString& path) {
    constexpr int mostBytesOfAPixel = 8;
    if (!QFileInfo(path).isFile()) {
        throw Error(translatable("Pictures", "There is no picture at \"%1\".").arg(path));
    }
    static std::once_flag limitIsRaised; // Qt's own is lower, and is one for all threads
    std::call_once(limitIsRaised, QImageReader::setAllocationLimit, mostBytesOfAPixel * maxPictureMegapixels);

    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    requireFewEnoughPixels(reader.size(), path);
    QImage picture = reader.read();
    if (picture.isNull()) {
        throw Error(translatable("Pictures", "Cannot read \"%1\" as a picture: %2. Save it as PNG or JPEG.")
                        .arg(path)
                        .arg(reader.errorString()));
    }
    return picture;
}

std::optional<QImage> pictureIfReadable(const QString& path) {
    try {
        return readPicture(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

cv::Mat DeepPicture::scaled(double black, double white) const {
    cv::Mat bytes;
    values.convertTo(bytes, CV_8U, 255 / (full * (white - black)), -255 * black / (white - black));
    return bytes;
}

std::optional<DeepPicture> readDeepPicture(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    // Qt does not tell whether a TIFF holds floats, and forgets the type once it has read a TIFF's header.
    const QByteArray type = reader.format();
    const QImage::Format format = reader.imageFormat();
    const bool mayBeDeep =
        format == QImage::Format_Grayscale16 || format == QImage::Format_RGBX64 || type.startsWith("tif");
    if (!mayBeDeep || isTooLarge(reader.size())) {
        return std::nullopt;
    }
    cv::Mat values = cv::imread(QFile::encodeName(path).toStdString(), cv::IMREAD_UNCHANGED);
    if (values.empty() || values.depth() == CV_8U || values.channels() % 2 == 0) {
        return std::nullopt;
    }
    const double full = values.depth() >= CV_32F ? 1 : 65535;
    values.convertTo(values, CV_32F);
    cv::patchNaNs(values);
    if (values.channels() == 3) {
        cv::cvtColor(values, values, cv::COLOR_BGR2RGB);
    }
    return DeepPicture{values, full};
}

PictureHeader readPictureHeader(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const bool isTurned = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    const QImage::Format format = reader.imageFormat();
    const bool mayHavePalette = format <= QImage::Format_Indexed8; // whose colours may be transparent
    const bool hasAlpha = QImage::toPixelFormat(format).alphaUsage() == QPixelFormat::UsesAlpha;
    return {.size = isTurned ? reader.size().transposed() : reader.size(),
            .isGrey = format == QImage::Format_Grayscale8 || format == QImage::Format_Grayscale16,
            .mayBeTransparent = mayHavePalette || hasAlpha};
}

} // namespace disenib
