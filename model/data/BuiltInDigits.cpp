#include "model/data/BuiltInDigits.h"

#include <QResource>
#include <QtEndian>
#include <zlib.h>

#include <charconv>

namespace disenib {
namespace {

std::string gunzip(QByteArray packed) {
    std::string text(qFromLittleEndian<quint32>(packed.last(4).constData()), '\0'); // gzip ends with the size
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = text.size();
    inflateInit2(&stream, MAX_WBITS + 16); // 16 asks for the gzip wrapper
    inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return text;
}

} // namespace

void readBuiltInDigits(ReadContext& reading) {
    constexpr int side = 28;
    constexpr int pixelCount = side * side;
    // Each row is 784 pixels and then the label. The file is fixed at build time, and a test checks it.
    const std::string text = gunzip(QResource(":/data/mnist_5k.csv.gz").uncompressedData());
    std::vector<std::uint8_t> pixels;
    std::vector<std::string> labels;
    const char* end = text.data() + text.size();
    int column = 0;
    for (const char* next = text.data(); next < end; ++next) {
        int value = 0;
        next = std::from_chars(next, end, value).ptr;
        if (column++ < pixelCount) {
            pixels.push_back(static_cast<std::uint8_t>(value));
        } else {
            labels.push_back(std::to_string(value));
            column = 0;
        }
    }
    const cv::Mat all = cv::Mat(pixels, true).reshape(1, static_cast<int>(labels.size()));
    reading.sources = {{reading.path, Part::Train, {side, side, 1}, labels, [all](int index) {
                            return all.row(index).reshape(1, side);
                        }}};
    reading.report.format = "built-in";
}

} // namespace disenib
