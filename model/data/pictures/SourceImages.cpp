#include "model/data/pictures/SourceImages.h"

#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/PictureTones.h"
#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

// Turns a row of an array, or a picture file, into bytes of grey or RGB.
namespace disenib {
namespace {

// From one column of bytes. What is transparent turns black.
cv::Mat imageOfValues(const cv::Mat& values, const PixelLayout& layout) {
    const auto height = static_cast<int>(layout.shape[0]);
    const auto channels = static_cast<int>(layout.shape[2]);
    cv::Mat image = layout.isPlanar ? cv::Mat(values.reshape(1, channels).t()) : values;
    image = image.reshape(channels, height);
    if (channels == 4) {
        cv::cvtColor(image, image, cv::COLOR_RGBA2mRGBA);
        cv::cvtColor(image, image, cv::COLOR_RGBA2RGB);
    }
    return image;
}

QStringList pictureFilesOf(const ParsedData& parsed) {
    QStringList paths;
    for (const Source& source : parsed.sources) {
        paths << source.pictureFiles;
    }
    return paths;
}

} // namespace

SourceImages::SourceImages(const ParsedData& parsed, const ImageSchema& images, const LoadRequest& request,
                           DataReport& report)
    : m_parsed(parsed), m_images(images), m_request(request), m_report(report), m_scale(images.scaleOfArrays),
      m_white(images.whiteOfFiles) {}

void SourceImages::open(std::size_t source) {
    m_source = source;
    if (!m_images.arrays.empty()) {
        m_rows.emplace(m_images.arrays[source], m_request.progress);
    }
}

cv::Mat SourceImages::read(int index) {
    if (m_rows) {
        return readFromArray(*m_rows, index);
    }
    const Source& source = m_parsed.sources[m_source];
    return source.drawImage ? source.drawImage(index) : readFromFile(source.pictureFiles[index]);
}

void SourceImages::close() {
    if (m_rows) {
        m_rows->finish();
        m_rows.reset();
    }
}

cv::Mat SourceImages::readFromArray(ArrayRows& rows, int index) {
    if (!m_scale) {
        m_scale = measureScale(m_images.arrays, m_request, m_report);
    }
    const auto [black, full] = *m_scale;
    cv::Mat stored;
    if (m_images.arrays[m_source].type.isByte()) {
        const std::span<char> bytes = rows.bytes(index);
        stored = cv::Mat(static_cast<int>(bytes.size()), 1, CV_8U, bytes.data());
    } else {
        stored = cv::Mat(rows.numbers(index));
    }
    cv::Mat values;
    stored.convertTo(values, CV_8U, 255 / (full - black), -255 * black / (full - black));
    return imageOfValues(values, m_images.layouts[m_source]);
}

cv::Mat SourceImages::readFromFile(const QString& path) {
    QImage picture;
    try {
        picture = readPicture(path);
    } catch (const Error&) {
        m_report.skipped.push_back(path.toStdString());
        return {};
    }
    m_sizes.emplace(picture.width(), picture.height());
    if (!m_white) {
        m_white = measureWhite(pictureFilesOf(m_parsed), m_request, m_report);
    }
    return pixelsOf(picture, m_parsed.backdrop.value_or(0), *m_white);
}

} // namespace disenib
