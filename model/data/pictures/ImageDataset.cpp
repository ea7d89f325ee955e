#include "model/data/pictures/ImageDataset.h"

#include "model/data/pictures/Pixels.h"

namespace disenib {
namespace {

Shape targetShape(ReadContext& reading) {
    const Source& first = reading.sources.front();
    for (const Source& source : reading.sources) {
        if (source.shape != first.shape) {
            throw Error(translatable("Data", "The images in \"%1\" and \"%2\" differ in size.")
                            .arg(first.name)
                            .arg(source.name));
        }
    }
    Shape shape = first.shape;
    if (reading.report.transposed) {
        std::swap(shape[0], shape[1]);
        reading.report.note(translatable("Data", "The images were transposed."));
    }
    reading.report.storedShape = shape;
    const auto [shortest, longest] = std::minmax({shape[0], shape[1]});
    if (shortest < 2) {
        throw Error(
            translatable("Data", "The images in \"%1\" have a side of 1 pixel. It must be 2 or more.").arg(first.name));
    }
    if (reading.request.purpose == Purpose::Encoding) {
        const Shape& ofRun = reading.request.imageShape;
        if (!reading.request.schema->look.isRedrawn || reading.options.width > 0) {
            return ofRun;
        }
        shape[2] = ofRun[2]; // glyphs are redrawn later, from their full size
    }
    if (reading.options.width > 0) {
        shape = {reading.options.height, reading.options.width, shape[2]};
    } else if (longest > maxImageSide) {
        for (std::int64_t& side : std::span(shape).first(2)) {
            side = std::max<std::int64_t>(2, (side * maxImageSide + longest / 2) / longest);
        }
    }
    if (const Shape& stored = reading.report.storedShape; shape[0] != stored[0] || shape[1] != stored[1]) {
        reading.report.note(
            (reading.options.width > 0
                 ? translatable("Data", "The images were scaled from %1×%2 to %3×%4.")
                 : translatable("Data",
                                "The images were scaled down from %1×%2 to %3×%4, the largest size that trains."))
                .arg(static_cast<double>(stored[1]))
                .arg(static_cast<double>(stored[0]))
                .arg(static_cast<double>(shape[1]))
                .arg(static_cast<double>(shape[0])));
    }
    return shape;
}

bool isGrey(const QByteArray& pixels) {
    for (qsizetype at = 0; at < pixels.size(); at += 3) {
        if (pixels[at] != pixels[at + 1] || pixels[at] != pixels[at + 2]) {
            return false;
        }
    }
    return true;
}

void keepOneChannel(QByteArray& pixels) {
    for (qsizetype at = 0; at < pixels.size() / 3; ++at) {
        pixels[at] = pixels.at(3 * at);
    }
    pixels.truncate(pixels.size() / 3);
    pixels.squeeze();
}

} // namespace

ImageGatherer::ImageGatherer(ReadContext& reading, double count) : m_reading(reading) {
    reading.report.transposed = reading.options.transpose.value_or(reading.report.transposed);
    m_shape = targetShape(reading);
    if (const auto imageBytes = static_cast<double>(valueCount(m_shape)); count * imageBytes > maxBytesInMemory) {
        throw Error(translatable("Data",
                                 "The images in \"%1\" would take %2 bytes, and the limit is %3. Draw up to %4 of "
                                 "them (--subset N), or scale them down (--size N).")
                        .arg(reading.path)
                        .arg(count * imageBytes)
                        .arg(maxBytesInMemory)
                        .arg(std::floor(maxBytesInMemory / imageBytes)));
    }
}

bool ImageGatherer::add(const Source& source, int index, int split) {
    cv::Mat image = source.image(index);
    if (!image.empty()) {
        image = conformed(m_reading.report.transposed ? cv::Mat(image.t()) : image, m_shape,
                          m_reading.options.invert.value_or(false));
        m_pixels.at(split).append(image.ptr<char>(), static_cast<qsizetype>(image.total()) * image.channels());
    }
    return !image.empty();
}

std::array<Array, 2> ImageGatherer::take() {
    if (m_shape[2] == 3 && m_reading.mayBeGrey && m_reading.request.purpose != Purpose::Encoding &&
        std::ranges::all_of(m_pixels, isGrey)) {
        std::ranges::for_each(m_pixels, keepOneChannel);
        m_shape[2] = 1;
    }
    // Both splits lie in one block, so that joining them again copies nothing.
    const std::int64_t imageSize = valueCount(m_shape);
    const std::int64_t trainCount = m_pixels[0].size() / imageSize;
    const std::int64_t testCount = m_pixels[1].size() / imageSize;
    m_pixels[0].append(std::exchange(m_pixels[1], {}));
    const auto owner = std::make_shared<const QByteArray>(std::move(m_pixels[0]));
    const Array all(ElementType::U8, {trainCount + testCount, m_shape[0], m_shape[1], m_shape[2]}, owner->constData(),
                    owner);
    return {all.rows(0, trainCount), all.rows(trainCount, testCount)};
}

} // namespace disenib
