#include "model/data/pictures/PictureFiles.h"

#include "model/core/Text.h"

#include <QFileInfo>
#include <QImageReader>

#include <mutex>

// Reads pictures through Qt, within the limit on their size.
namespace disenib {

void requireFewEnoughPixels(QSize size, const QString& name) {
    if (static_cast<double>(size.width()) * size.height() > 1e6 * maxPictureMegapixels) {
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
