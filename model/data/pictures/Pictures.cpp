#include "model/data/pictures/Pictures.h"

#include "model/core/Text.h"
#include "model/data/handwriting/Handwriting.h"
#include "model/data/pictures/Foreground.h"
#include "model/data/pictures/Looks.h"
#include "model/data/pictures/Pixels.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <opencv2/imgproc.hpp>

namespace disenib {
namespace {

void requireWithinLimit(QSize size, const QString& name) {
    if (static_cast<double>(size.width()) * size.height() > 1e6 * maxPictureMegapixels) {
        throw Error(
            translatable("Pictures", "\"%1\" has %2 by %3 pixels, and the limit is %4 megapixels. Scale it down.")
                .arg(name)
                .arg(size.width())
                .arg(size.height())
                .arg(maxPictureMegapixels));
    }
}

} // namespace

QImage toPicture(const Array& pixels, int index, int scale) {
    const auto height = static_cast<int>(pixels.shape()[1]);
    const auto width = static_cast<int>(pixels.shape()[2]);
    const auto channels = static_cast<int>(pixels.shape()[3]);
    QImage picture(width * scale, height * scale, channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
    const cv::Mat source = imageAt(pixels, index);
    cv::Mat target(picture.height(), picture.width(), source.type(), picture.bits(), picture.bytesPerLine());
    // Interpolating the logits keeps an edge as sharp as the pixels allow, and each pixel's own value in its middle.
    static const std::array<cv::Mat1b, 2> tables = [] {
        constexpr double steepness = 0.93;
        std::array both{cv::Mat1b(1, 256), cv::Mat1b(1, 256)};
        for (int value = 0; value < 256; ++value) {
            both[0](value) = cv::saturate_cast<uchar>(127.5 + 127.5 * std::atanh(steepness * (value / 127.5 - 1)) /
                                                                  std::atanh(steepness));
            both[1](value) = cv::saturate_cast<uchar>(
                127.5 + 127.5 * std::tanh(std::atanh(steepness) * (value / 127.5 - 1)) / steepness);
        }
        return both;
    }();
    if (scale == 1) {
        source.copyTo(target);
        return picture;
    }
    cv::Mat logits;
    cv::LUT(source, tables[0], logits);
    cv::resize(logits, target, target.size(), 0, 0, cv::INTER_CUBIC);
    cv::LUT(target, tables[1], target);
    return picture;
}

QList<QImage> picturesOf(const Array& pixels, int side) {
    QList<QImage> pictures;
    for (int index = 0; pixels.type() == ElementType::U8 && index < pixels.shape().front(); ++index) {
        const auto longest = static_cast<int>(std::max(pixels.shape()[1], pixels.shape()[2]));
        pictures << toPicture(pixels, index, (side + longest - 1) / longest);
    }
    return pictures;
}

QImage readPicture(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        throw Error(translatable("Pictures", "There is no picture at \"%1\".").arg(path));
    }
    [[maybe_unused]] static const bool raised = (QImageReader::setAllocationLimit(8 * maxPictureMegapixels), true);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    requireWithinLimit(reader.size(), path);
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
    return {isTurned ? reader.size().transposed() : reader.size(),
            format == QImage::Format_Grayscale8 || format == QImage::Format_Grayscale16,
            format <= QImage::Format_Indexed8 || QImage::toPixelFormat(format).alphaUsage() == QPixelFormat::UsesAlpha};
}

PreparedPicture prepared(const QImage& picture, const Samples& gallery, const DataInfo& data) {
    if (gallery.inputs.type() != ElementType::U8) {
        throw Error(translatable(
            "Pictures", "This run reads rows of a table, not pictures. \"disenib encode --data\" takes new rows."));
    }
    requireWithinLimit(picture.size(), QObject::tr("The picture"));
    const Shape shape = gallery.inputShape();
    const cv::Mat scaled = conformed(pixelsOf(picture, data.backdrop.value_or(backdropFor({tonesOf(picture)}))), shape,
                                     data.options.invert.value_or(false));
    const Look::Kind kind = data.look.kind == Look::Kind::Unknown ? kindOfImages(gallery) : data.look.kind;
    if (gallery.numbers.bytes().empty() && (kind == Look::Kind::Glyphs || data.look.isRedrawn)) {
        const GlyphForm form = glyphFormOf(gallery);
        if (picture.size() != QSize(form.size.width, form.size.height) || !form.fits(scaled)) {
            return preparedGlyphs(picture, form);
        }
    }
    const Array image(ElementType::U8, {1, shape[0], shape[1], shape[2]},
                      std::vector<uchar>(scaled.datastart, scaled.dataend));
    const auto values = image.values<uchar>();
    if (std::ranges::equal(values.subspan(image.shape()[3]), values.first(values.size() - image.shape()[3]))) {
        throw Error(translatable("Pictures", "The picture is blank."));
    }
    return {image};
}

PreparedPicture loadPicture(const QString& path, const Samples& gallery, const DataInfo& data) {
    const QImage picture = readPicture(path);
    try {
        return prepared(picture, gallery, data);
    } catch (const Error& cause) {
        const Text& text = cause.text();
        throw Error(translatable("Pictures", "\"%1\": %2")
                        .arg(path)
                        .arg(text.fill(QCoreApplication::translate(text.context, text.source).toStdString())));
    }
}

} // namespace disenib
