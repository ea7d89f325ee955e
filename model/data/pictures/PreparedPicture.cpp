#include "model/data/handwriting/Handwriting.h"
#include "model/data/pictures/Looks.h"
#include "model/data/pictures/Pictures.h"
#include "model/data/pictures/Pixels.h"

#include <QCoreApplication>

// Makes a user's picture look like the images that a run was trained on.
namespace disenib {
namespace {

bool readsGlyphs(const Samples& gallery, const DataInfo& data) {
    const bool targetIsNumber = !gallery.numbers.bytes().empty();
    if (targetIsNumber) {
        return false; // scaling each glyph alike could destroy that number
    }
    const Look::Kind kind = data.look.kind == Look::Kind::Unknown ? kindOfImages(gallery) : data.look.kind;
    return kind == Look::Kind::Glyphs || data.look.isRedrawn;
}

// Whether each pixel equals the next.
bool hasOneColour(const Array& image) {
    const std::span<const uchar> values = image.values<uchar>();
    const std::size_t channels = image.shape().back();
    return std::ranges::equal(values.subspan(channels), values.first(values.size() - channels));
}

// A deep picture is scaled as the run's own files were.
QImage readAsTheData(const QString& path, const DataInfo& data) {
    const std::optional<DeepPicture> deep = readDeepPicture(path);
    if (!deep) {
        return readPicture(path);
    }
    const cv::Mat bytes = data.white > data.black ? deep->scaled(data.black, data.white) : deep->scaled(0, 1);
    const QImage::Format format = bytes.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888;
    return QImage(bytes.data, bytes.cols, bytes.rows, static_cast<qsizetype>(bytes.step), format).copy();
}

} // namespace

PreparedPicture preparePicture(const QImage& picture, const Samples& gallery, const DataInfo& data) {
    if (gallery.inputs.type() != ElementType::U8) {
        throw Error(translatable(
            "Pictures", "This run reads rows of a table, not pictures. \"disenib encode --data\" takes new rows."));
    }
    requireFewEnoughPixels(picture.size(), QObject::tr("The picture"));
    const Shape shape = gallery.inputShape();
    const int backdrop = data.backdrop ? *data.backdrop : backdropFor({tonesOf(picture)});
    const cv::Mat scaled = conformed(pixelsOf(picture, backdrop), shape, data.options.invert.value_or(false));
    if (readsGlyphs(gallery, data)) {
        const GlyphForm form = glyphFormOf(gallery);
        const bool isReady = picture.size() == QSize(form.size.width, form.size.height) && form.fits(scaled);
        if (!isReady) {
            return preparedGlyphs(picture, form);
        }
    }
    const Array image = arrayOfImages({scaled}, shape);
    if (hasOneColour(image)) {
        throw Error(translatable("Pictures", "The picture is blank."));
    }
    return {image};
}

PreparedPicture loadPicture(const QString& path, const Samples& gallery, const DataInfo& data) {
    const QImage picture = readAsTheData(path, data);
    try {
        return preparePicture(picture, gallery, data);
    } catch (const Error& cause) {
        const Text& text = cause.text();
        throw Error(translatable("Pictures", "\"%1\": %2")
                        .arg(path)
                        .arg(text.fill(QCoreApplication::translate(text.context, text.source).toStdString())));
    }
}

} // namespace disenib
