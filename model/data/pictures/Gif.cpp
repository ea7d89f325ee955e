#include "model/data/pictures/Gif.h"

#include "model/core/Text.h"

#include <gif_lib.h>

namespace disenib {

QByteArray toGif(const QList<Frame>& frames) {
    QByteArray bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    const auto require = [](bool succeeded) {
        if (!succeeded) {
            throw Error(translatable("Pictures", "The animation could not be encoded as a GIF."));
        }
    };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append, nullptr));
    require(file && !frames.empty());
    GifFileType* gif = file.get();
    const QSize size = frames.first().picture.size();
    EGifSetGifVersion(gif, true);
    require(EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, nullptr) &&
            EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) && EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
            EGifPutExtensionBlock(gif, 3, "\1\0\0") && EGifPutExtensionTrailer(gif));

    for (const Frame& frame : frames) {
        QImage indexed = frame.picture.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_Indexed8);
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(indexed.colorTable(), colours.begin(), [](QRgb colour) {
            return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))};
        });
        const ColorMapObject palette{colours.size(), 8, false, colours.data()};
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, frame.milliseconds / 10, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> control{};
        EGifGCBToExtension(&timing, control.data());
        require(indexed.size() == size &&
                EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, control.size(), control.data()) &&
                EGifPutImageDesc(gif, 0, 0, size.width(), size.height(), false, &palette));
        for (int row = 0; row < size.height(); ++row) {
            require(EGifPutLine(gif, indexed.scanLine(row), size.width()));
        }
    }
    file.reset(); // writes the trailer
    return bytes;
}

} // namespace disenib
