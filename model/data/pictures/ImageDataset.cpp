#include "model/data/pictures/ImageDataset.h"

#include "model/data/Limits.h"
#include "model/data/ReadCache.h"
#include "model/data/formats/ArrayRows.h"
#include "model/data/pictures/ImageSchema.h"
#include "model/data/pictures/Looks.h"
#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/PixelScale.h"
#include "model/data/pictures/Pixels.h"
#include "model/data/pictures/TrueSwaps.h"
#include "model/data/samples/Assembly.h"
#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

#include <opencv2/imgproc.hpp>

#include <set>

// Reads the kept images into the two splits, at the size that they train at.
namespace disenib {
namespace {

// It goes through the sources in order. Its arguments must outlive it, and `report` hears of the pixels' scale and of
// each picture file that cannot be read.
class SourceImages {
public:
    SourceImages(const ParsedData& parsed, const ImageSchema& images, const LoadRequest& request, DataReport& report);

    void open(std::size_t source);
    // These rows as samples, each empty if its picture was skipped. The rows must rise. Throws Error.
    std::vector<cv::Mat> read(std::span<const int> rows);
    // Checks what is left of the source's file. Throws Error.
    void close();

    // Both are of the picture files that have been read, and 0 where there were none.
    [[nodiscard]] std::size_t sizeCount() const { return m_sizes.size(); }
    [[nodiscard]] PixelScale shares() const { return m_sizes.empty() || !m_shares ? PixelScale{0, 0} : *m_shares; }

private:
    cv::Mat readFromArray(ArrayRows& rows, int index);
    std::vector<cv::Mat> readFromFiles(const QStringList& paths);
    void measureFiles();
    [[nodiscard]] ReadCache::Picture decode(const QString& path) const; // on any thread
    [[nodiscard]] cv::Mat sampleOf(const cv::Mat& stored) const;

    const ParsedData& m_parsed;
    const ImageSchema& m_images;
    const LoadRequest& m_request;
    DataReport& m_report;
    std::size_t m_source = 0;
    std::optional<ArrayRows> m_rows; // of that source, if it has an array

    // Each is measured when the first image needs it, unless the schema has it.
    std::optional<PixelScale> m_scale;
    std::optional<PixelScale> m_shares;

    std::set<std::pair<int, int>> m_sizes;
    ThreadPool m_pool{usableCores()};
};

cv::Mat asSample(const cv::Mat& stored, bool isTransposed, const Shape& shape, bool invert) {
    return conformed(isTransposed ? cv::Mat(stored.t()) : stored, shape, invert);
}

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

SourceImages::SourceImages(const ParsedData& parsed, const ImageSchema& images, const LoadRequest& request,
                           DataReport& report)
    : m_parsed(parsed), m_images(images), m_request(request), m_report(report), m_scale(images.scaleOfArrays),
      m_shares(images.sharesOfFiles) {}

void SourceImages::open(std::size_t source) {
    m_source = source;
    if (!m_images.arrays.empty()) {
        m_rows.emplace(m_images.arrays[source], m_request.progress);
    }
}

cv::Mat SourceImages::sampleOf(const cv::Mat& stored) const {
    return asSample(stored, m_images.size.isTransposed, m_images.size.read, /*invert=*/false);
}

std::vector<cv::Mat> SourceImages::read(std::span<const int> rows) {
    const Source& source = m_parsed.sources[m_source];
    std::vector<cv::Mat> samples;
    QStringList paths;
    for (const int row : rows) {
        const int index = row - source.first;
        if (m_rows) {
            samples.push_back(sampleOf(readFromArray(*m_rows, index)));
        } else if (source.drawImage) {
            samples.push_back(sampleOf(source.drawImage(index)));
        } else {
            paths << source.pictureFiles[index];
        }
    }
    return paths.empty() ? samples : readFromFiles(paths);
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

void SourceImages::measureFiles() {
    ReadCache unshared;
    ReadCache& cache = m_request.cache != nullptr ? *m_request.cache : unshared;
    if (!cache.sharesOfFiles) {
        DataReport report;
        cache.sharesOfFiles = measureShares(pictureFilesOf(m_parsed), m_request, report);
        cache.notesOnShares = report.notes;
    }
    m_shares = cache.sharesOfFiles;
    for (const Text& note : cache.notesOnShares) {
        m_report.note(note);
    }
}

ReadCache::Picture SourceImages::decode(const QString& path) const {
    const ImageSize& size = m_images.size;
    if (m_request.cache != nullptr && m_request.cache->pictures.contains(path)) {
        ReadCache::Picture kept = m_request.cache->pictures.value(path);
        if (kept.shape.empty() || (kept.shape == size.read && kept.isTransposed == size.isTransposed)) {
            return kept;
        }
    }
    const auto [black, white] = m_shares.value_or(PixelScale{0, 1});
    cv::Mat image;
    if (const std::optional<DeepPicture> deep = readDeepPicture(path)) {
        image = deep->scaled(black, white);
    } else if (const std::optional<QImage> picture = pictureIfReadable(path)) {
        image = pixelsOf(*picture, m_parsed.backdrop.value_or(0), white);
    } else {
        return {};
    }
    const cv::Size storedSize = image.size();
    if (m_parsed.paper) {
        image = onPaper(image, *m_parsed.paper);
    }
    if (longestSide(image.size()) > 2 * maxImageSide) {
        return {sampleOf(image), storedSize, size.read, size.isTransposed};
    }
    return {image, storedSize};
}

std::vector<cv::Mat> SourceImages::readFromFiles(const QStringList& paths) {
    if (!m_shares) {
        measureFiles();
    }
    std::vector<ReadCache::Picture> pictures(paths.size());
    std::vector<cv::Mat> samples(paths.size());
    m_pool.forEach(static_cast<int>(paths.size()), [&](int place) {
        pictures[place] = decode(paths[place]);
        const cv::Mat& pixels = pictures[place].pixels;
        samples[place] = pixels.empty() || !pictures[place].shape.empty() ? pixels : sampleOf(pixels);
    });
    ReadCache* cache = m_request.cache;
    for (qsizetype place = 0; place < paths.size(); ++place) {
        const ReadCache::Picture& picture = pictures[place];
        if (picture.pixels.empty()) {
            m_report.skipped.push_back(paths[place].toStdString());
        } else {
            m_sizes.emplace(picture.storedSize.width, picture.storedSize.height);
        }
        const auto bytes = static_cast<double>(picture.pixels.total() * picture.pixels.elemSize());
        if (cache != nullptr && (cache->pictures.contains(paths[place]) || cache->makeRoomFor(bytes))) {
            cache->pictures[paths[place]] = picture;
        }
    }
    return samples;
}

// The images of one split, as they are read.
struct SplitPixels {
    std::vector<int> rows;
    QByteArray pixels; // it grows in place, where a vector would need twice the memory
};

void requireRoomForImages(double count, const Shape& shape, const QString& path) {
    const auto imageBytes = static_cast<double>(valueCount(shape));
    if (count * imageBytes > maxBytesInMemory) {
        throw Error(translatable("Data",
                                 "The images in \"%1\" would take %2 bytes, and the limit is %3. Draw up to %4 of "
                                 "them (--subset N), or scale them down (--size N).")
                        .arg(path)
                        .arg(count * imageBytes)
                        .arg(maxBytesInMemory)
                        .arg(std::floor(maxBytesInMemory / imageBytes)));
    }
}

bool isGreyInRgb(const QByteArray& pixels) {
    for (qsizetype at = 0; at < pixels.size(); at += 3) {
        if (pixels[at] != pixels[at + 1] || pixels[at] != pixels[at + 2]) {
            return false;
        }
    }
    return true;
}

void keepOneChannel(QByteArray& pixels) {
    const qsizetype count = pixels.size() / 3;
    for (qsizetype at = 0; at < count; ++at) {
        pixels[at] = pixels.at(3 * at);
    }
    pixels.truncate(count);
    pixels.squeeze();
}

// U8 [N, height, width, channels]. With `mayBeGrey`, images that have no colour get one channel.
Array arrayOfPixels(QByteArray pixels, Shape shape, bool mayBeGrey) {
    if (mayBeGrey && shape[2] == 3 && isGreyInRgb(pixels)) {
        keepOneChannel(pixels);
        shape[2] = 1;
    }
    const std::int64_t count = pixels.size() / valueCount(shape);
    const auto owner = std::make_shared<const QByteArray>(std::move(pixels));
    return {ElementType::U8, {count, shape[0], shape[1], shape[2]}, owner->constData(), owner};
}

Dataset readImages(const RowPlan& plan, const ParsedData& parsed, const Schema& schema, const ImageSchema& images,
                   const LoadRequest& request, DataReport& report, const Progress& progress) {
    constexpr std::size_t rowsAtOnce = 16; // the threads share them, and Cancel is heard between them
    const bool invert = request.options.invert.value_or(false);
    SourceImages reader(parsed, images, request, report);
    SplitPixels train;
    SplitPixels test;
    for (std::size_t index = 0; index < parsed.sources.size(); ++index) {
        const Source& source = parsed.sources[index];
        reader.open(index);
        const std::vector<int> rows = keptRowsOf(source, plan, report);
        if (!source.pictureFiles.empty()) { // unlike an array's header, their number cannot be false
            const qsizetype heldOut = std::ranges::count_if(rows, [&plan](int row) { return plan.isHeldOut[row]; });
            test.pixels.reserve(test.pixels.size() + heldOut * valueCount(images.size.read));
            train.pixels.reserve(train.pixels.size() + (std::ssize(rows) - heldOut) * valueCount(images.size.read));
        }
        for (std::size_t first = 0; first < rows.size(); first += rowsAtOnce) {
            progress(static_cast<double>(rows[first]) / parsed.rowCount());
            const std::span block = std::span(rows).subspan(first, std::min(rowsAtOnce, rows.size() - first));
            const std::vector<cv::Mat> samples = reader.read(block);
            for (std::size_t place = 0; place < block.size(); ++place) {
                if (samples[place].empty()) {
                    continue;
                }
                const cv::Mat image = invert ? cv::Mat(~samples[place]) : samples[place];
                SplitPixels& split = plan.isHeldOut[block[place]] ? test : train;
                split.rows.push_back(block[place]);
                split.pixels.append(image.ptr<char>(), static_cast<qsizetype>(image.total()) * image.channels());
            }
        }
        reader.close();
    }
    if (reader.sizeCount() > 1) {
        report.note(translatable("Data", "The pictures come in %1 sizes, and were all scaled to one.")
                        .arg(static_cast<double>(reader.sizeCount())));
    }

    // Both splits lie in one block, so that joining them again copies nothing.
    train.pixels.append(test.pixels);
    test.pixels.clear();
    // Picture files are often grey though they are stored in colour. For encoding, the run decides.
    const bool mayBeGrey = !parsed.sources.front().pictureFiles.empty() && request.purpose != Purpose::Encoding;
    const Array all = arrayOfPixels(std::move(train.pixels), images.size.read, mayBeGrey);
    const std::int64_t trainCount = std::ssize(train.rows);
    Dataset data =
        datasetOfRows({train.rows, all.rows(0, trainCount)}, {test.rows, all.rows(trainCount, std::ssize(test.rows))},
                      plan, parsed, schema, report);
    data.info.black = reader.shares().black;
    data.info.white = reader.shares().white;
    data.info.paper = parsed.paper;
    data.info.backdrop = parsed.backdrop;
    data.report.firstImage = data.train.inputs.pick(std::array{0});
    return data;
}

// The reader's true swaps, read with the same options as the samples were, or else those among the samples.
void keepTrueSwaps(Dataset& data, const ParsedData& parsed, const DataOptions& options) {
    const bool hasAllClasses = data.info.hasClasses() && data.info.classCount() == std::ssize(parsed.classNames);
    if (!parsed.trueSwap || data.info.target.name != parsed.swapTarget || !hasAllClasses) {
        findTrueSwaps(data);
        return;
    }
    data.trueSwap = [draw = parsed.trueSwap, rows = data.test.sourceRows, shape = data.test.inputShape(),
                     isTransposed = data.report.transposed,
                     invert = options.invert.value_or(false)](int testIndex, int label) {
        const cv::Mat stored = draw(rows.values<int>()[testIndex], label);
        return arrayOfImages({asSample(stored, isTransposed, shape, invert)}, shape);
    };
}

} // namespace

Dataset imageDataset(const ParsedData& parsed, const Schema& schema, const ImageSchema& images,
                     const LoadRequest& request, DataReport report, const Progress& progress) {
    constexpr double readingShare = 0.9; // of the progress
    const RowPlan plan = planRows(labelsOfRows(parsed, schema), parsed, schema, request, report);
    report.transposed = images.size.isTransposed;
    report.storedShape = images.size.stored;
    for (const Text& note : images.size.notes) {
        report.note(note);
    }
    requireRoomForImages(std::round(plan.keptShare * plan.labelledCount), images.size.read, parsed.path);

    Dataset data = readImages(plan, parsed, schema, images, request, report, stage(progress, 0, readingShare));
    settleTarget(
        data, [&data] { return groupsOfEqualInputs(data); }, parsed, schema, request);
    describeSamples(data, parsed, schema, request);
    if (request.purpose == Purpose::Training) {
        settleLook(data, request.options, request.run, stage(progress, readingShare, 1));
        keepTrueSwaps(data, parsed, request.options);
    } else if (request.purpose == Purpose::Encoding && request.run->look.isRedrawn) {
        redrawGlyphs(data, request.options, stage(progress, readingShare, 1));
    }
    return data;
}

} // namespace disenib
