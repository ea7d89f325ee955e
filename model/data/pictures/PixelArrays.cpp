#include "model/data/pictures/PixelArrays.h"

#include <opencv2/imgproc.hpp>

#include <future>

namespace disenib {
namespace {

struct Layout {
    Shape shape; // height, width, channels
    bool planar = false;
};

// Rows that lie next to each other look alike. Planar rows are a width apart, and interleaved ones three.
bool looksPlanar(const StoredArray& array, int width, const Progress& progress) {
    Rows rows(array, progress);
    std::array<double, 2> roughness{};
    for (int row = 0; row < std::min<std::int64_t>(array.shape.front(), 50); ++row) {
        const cv::Mat values(rows.numbers(row));
        const int length = values.rows - 3 * width;
        roughness[0] += cv::norm(values.rowRange(0, length), values.rowRange(width, width + length), cv::NORM_L1);
        roughness[1] += cv::norm(values.rowRange(0, length), values.rowRange(3 * width, values.rows), cv::NORM_L1);
    }
    return roughness[0] < 0.8 * roughness[1];
}

Layout layoutOf(const StoredArray& array, ReadContext& reading) {
    const Shape sides(array.shape.begin() + 1, array.shape.end());
    const auto isChannels = [](std::int64_t side) { return side == 1 || side == 3; };
    if (sides.size() <= 1) {
        const std::int64_t count = sides.empty() ? 1 : sides[0];
        const std::optional<Shape> shape = flatImageShape(count, reading.options);
        if (!shape) {
            throw Error(
                translatable("Data",
                             "The images in \"%1\" have %2 values each, which make no square. Give "
                             "their size (--size WIDTHxHEIGHT), or say that they are no images (--kind vectors).")
                    .arg(array.name)
                    .arg(static_cast<double>(count)));
        }
        const bool isColour = shape->at(2) == 3;
        const bool planar = isColour && looksPlanar(array, static_cast<int>(shape->at(1)), reading.progress);
        if (isColour) {
            reading.report.note(
                planar ? translatable("Data", "Each row was read as a red, a green and a blue plane.")
                       : translatable("Data", "Each row was read as red, green and blue, pixel by pixel."));
        }
        return {*shape, planar};
    }
    if (sides.size() == 2) {
        return {{sides[0], sides[1], 1}};
    }
    if (sides.size() == 3 && (sides[0] == 1 || (sides[0] == 3 && !isChannels(sides[2])))) {
        return {{sides[1], sides[2], sides[0]}, true};
    }
    if (sides.size() == 3 && (isChannels(sides[2]) || sides[2] == 4)) {
        return {sides};
    }
    throw Error(translatable("Data", "\"%1\" holds volumes, films, or pictures that have not 1, 3 or 4 channels. Keep "
                                     "one channel, as x[..., 0] does, or read all values as a vector (--kind vectors).")
                    .arg(array.name));
}

// Bytes that pass this use their whole range.
constexpr double dimLimit = 64;

Scale rangeOf(const StoredArray& array, const Progress& progress) {
    Rows rows(array, progress);
    Scale range{0, 0};
    const bool isBytes = array.holdsBytes || (array.kind == 'u' && array.itemSize == 1);
    for (int row = 0; row < array.shape.front() && (!isBytes || range.second <= dimLimit); ++row) {
        progress(0);
        for (const double value : rows.numbers(row)) {
            if (!std::isfinite(value)) {
                throw Error(translatable("Data", "The image at index %1 of \"%2\" has pixels that are NaN or infinite.")
                                .arg(row)
                                .arg(array.name));
            }
            range = {std::min(range.first, value), std::max(range.second, value)};
        }
    }
    return range;
}

Scale scaleOf(const std::vector<StoredArray>& arrays, ReadContext& reading) {
    double low = 0;
    double high = 0;
    for (const StoredArray& array : arrays) {
        const Scale range = rangeOf(array, reading.progress);
        low = std::min(low, range.first);
        high = std::max(high, range.second);
    }
    return scaleFor(low, high, reading);
}

// The mean correlation between values that lie `lag` apart in a row.
double likenessAt(const cv::Mat1f& standardised, int lag) {
    const int length = standardised.cols - lag;
    return length < 1 ? 0
                      : standardised.colRange(0, length).dot(standardised.colRange(lag, standardised.cols)) /
                            (static_cast<double>(length) * standardised.rows);
}

cv::Mat1f standardisedColumns(const cv::Mat1f& rows) {
    cv::Mat1f standardised = rows.clone();
    for (int column = 0; column < rows.cols; ++column) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(rows.col(column), mean, deviation);
        standardised.col(column) = (rows.col(column) - mean[0]) / std::max(deviation[0], 1e-20);
    }
    return standardised;
}

cv::Mat arranged(const cv::Mat& values, const Layout& layout) {
    const auto height = static_cast<int>(layout.shape[0]);
    const auto channels = static_cast<int>(layout.shape[2]);
    cv::Mat image = layout.planar ? cv::Mat(values.reshape(1, channels).t()) : values;
    image = image.reshape(channels, height);
    if (channels == 4) {
        cv::cvtColor(image, image, cv::COLOR_RGBA2mRGBA);
        cv::cvtColor(image, image, cv::COLOR_RGBA2RGB);
    }
    return image;
}

} // namespace

std::optional<Shape> flatImageShape(std::int64_t count, const DataOptions& options) {
    for (const std::int64_t channels : {1, 3}) {
        if (count == channels * options.width * options.height && count > 0) {
            return Shape{options.height, options.width, channels};
        }
    }
    for (const std::int64_t channels : {1, 3}) {
        const std::int64_t side =
            std::lround(std::sqrt(std::max<std::int64_t>(count, 0) / static_cast<double>(channels)));
        if (side >= 2 && side * side * channels == count) {
            return Shape{side, side, channels};
        }
    }
    return std::nullopt;
}

bool looksLikePixels(const cv::Mat1f& rows, const Shape& image) {
    if (rows.empty() || !cv::checkRange(rows)) {
        return false;
    }
    // Bytes, or bytes over 255, that most columns use to the full.
    double low = 0;
    double high = 0;
    cv::minMaxIdx(rows, &low, &high);
    const cv::Mat1f bytes(rows * (high <= 1 ? 255 : 1));
    cv::Mat1f peaks;
    cv::reduce(bytes, peaks, 0, cv::REDUCE_MAX);
    const bool isGraded = cv::countNonZero((bytes > 0.5) & (bytes < 254.5)) > 0;
    if (low >= 0 && high <= 255 && isGraded && cv::countNonZero(peaks > 200) > 0 &&
        2 * cv::countNonZero(peaks > 127) > cv::countNonZero(peaks) &&
        cv::norm(bytes, cv::Mat1f(cv::Mat1b(bytes)), cv::NORM_INF) < 0.14) {
        return true;
    }
    // Or else a value is like the one a line below it, and less like the one half a line on.
    const cv::Mat1f standardised = standardisedColumns(rows);
    return image[1] >= 5 && std::ranges::any_of(std::array{image[1], image[1] * image[2]}, [&](std::int64_t line) {
               const double below = likenessAt(standardised, static_cast<int>(line));
               return below > 0.2 &&
                      below > likenessAt(standardised, static_cast<int>(image[1] / 2 * (line / image[1]))) + 0.04;
           });
}

bool looksLikeStates(const cv::Mat1f& rows) {
    const cv::Mat1f standardised = standardisedColumns(rows.colRange(0, std::min(rows.cols, 20'000)));
    const auto isRough = [&](int lag) { return !(likenessAt(standardised, lag) > 0.15); };
    return 10.0 * cv::countNonZero(rows < 0) > static_cast<double>(rows.total()) && isRough(1) && isRough(3);
}

Scale scaleFor(double low, double high, ReadContext& reading) {
    const bool mayBrighten = reading.request.schema == nullptr || reading.request.schema->brightensDimArrays;
    const std::vector<Scale> usual{{0, 1}, {-1, 1}, {0, 255}, {0, 1023}, {0, 4095}, {0, 16383}, {0, 65535}};
    const auto fits = std::ranges::find_if(usual, [&](const Scale& scale) {
        const double slack = scale.second < 256 ? 0.05 * scale.second : 0; // rounding and resampling overshoot
        const bool isDim = scale.second < 256 ? mayBrighten && scale.second > 1 && (high <= dimLimit || high == 100)
                                              : high <= scale.second / 8 || high < 512;
        return low >= scale.first - slack && high <= scale.second + slack && !isDim;
    });
    const Scale scale = fits == usual.end() ? Scale{low, high} : *fits;
    if (scale != Scale{0, 255}) {
        reading.report.note(translatable("Data", "Pixel values were scaled: %1 is black and %2 is white.")
                                .arg(QString::number(scale.first))
                                .arg(QString::number(scale.second)));
    }
    return scale;
}

void readArraysAsImages(ReadContext& reading) {
    std::vector<StoredArray> all;
    std::ranges::transform(reading.sources, std::back_inserter(all),
                           [](const Source& source) { return source.array.value_or(StoredArray()); });

    // It may take a pass through every array, so it waits until the limits have been checked.
    const std::shared_future<Scale> scale = std::async(std::launch::deferred, [all, &reading] {
        return reading.white ? Scale{0, *reading.white} : scaleOf(all, reading);
    });
    for (auto array = all.begin(); Source & source : reading.sources) {
        const Layout layout = layoutOf(*array, reading);
        const auto rows = std::make_shared<Rows>(*array, reading.progress);
        source.image = [=, isBytes = array->kind == 'u' && array->itemSize == 1](int index) {
            const auto [black, full] = scale.get();
            const std::span<char> bytes = rows->bytes(index);
            cv::Mat values;
            (isBytes ? cv::Mat(static_cast<int>(bytes.size()), 1, CV_8U, bytes.data()) : cv::Mat(rows->numbers(index)))
                .convertTo(values, CV_8U, 255 / (full - black), -255 * black / (full - black));
            return arranged(values, layout);
        };
        source.finish = [rows] { rows->finish(); };
        source.shape = {layout.shape[0], layout.shape[1], std::min<std::int64_t>(layout.shape[2], 3)};
        ++array;
    }
}

} // namespace disenib
