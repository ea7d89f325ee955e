#include "model/data/pictures/Gif.h"

#include "model/core/Text.h"

#include <gif_lib.h>

// Encodes frames with giflib, each with a palette of its own.
namespace disenib {
namespace {

constexpr int gifColourBits = 8;

void requireEncoded(bool succeeded) {
    if (!succeeded) {
        throw Error(translatable("Pictures", "The animation could not be encoded as a GIF."));
    }
}

int appendToBytes(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

void closeGif(GifFileType* gif) {
    EGifCloseFile(gif, nullptr);
}

// Netscape's extension, with 0 as the count of loops.
void putEndlessLoop(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loopCount{1, 0, 0};
    requireEncoded(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    requireEncoded(EGifPutExtensionBlock(gif, application.size(), application.data()));
    requireEncoded(EGifPutExtensionBlock(gif, loopCount.size(), loopCount.data()));
    requireEncoded(EGifPutExtensionTrailer(gif));
}

void putDelay(GifFileType* gif, int milliseconds) {
    const int hundredths = milliseconds / 10;
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> control{};
    EGifGCBToExtension(&timing, control.data());
    requireEncoded(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, control.size(), control.data()));
}

void putPicture(GifFileType* gif, const QImage& picture) {
    QImage indexed = picture.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_Indexed8);
    std::array<GifColorType, 1U << gifColourBits> colours{};
    for (int index = 0; index < indexed.colorCount(); ++index) {
        const QRgb colour = indexed.color(index);
        colours.at(index) = {GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))};
    }
    const ColorMapObject palette{colours.size(), gifColourBits, false, colours.data()};
    requireEncoded(EGifPutImageDesc(gif, 0, 0, indexed.width(), indexed.height(), false, &palette));
    for (int row = 0; row < indexed.height(); ++row) {
        requireEncoded(EGifPutLine(gif, indexed.scanLine(row), indexed.width()));
    }
}

} // namespace

QByteArray toGif(const QList<Frame>& frames) {
    QByteArray bytes;
    std::unique_ptr<GifFileType, decltype(&closeGif)> gif(EGifOpen(&bytes, appendToBytes, nullptr), closeGif);
    requireEncoded(gif && !frames.empty());
    const QSize size = frames.first().picture.size();
    EGifSetGifVersion(gif.get(), true);
    requireEncoded(EGifPutScreenDesc(gif.get(), size.width(), size.height(), gifColourBits, 0, nullptr));
    putEndlessLoop(gif.get());
    for (const Frame& frame : frames) {
        requireEncoded(frame.picture.size() == size);
        putDelay(gif.get(), frame.milliseconds);
        putPicture(gif.get(), frame.picture);
    }
    gif.reset(); // writes the trailer
    return bytes;
}

} // namespace disenib
