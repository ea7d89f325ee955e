#include "model/data/pictures/PixelScale.h"

#include "model/core/Sampling.h"
#include "model/data/formats/ArrayRows.h"
#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/Pixels.h"

// Which stored values stand for black and for white, and the grey behind what is transparent.
namespace disenib {
namespace {

constexpr double brightestDimByte = 64; // bytes that pass this are taken to use their whole range
constexpr double leastShareOfDeepScales = 1.0 / 8;

// Whether values up to `high` would look too dark on this scale, which is then not theirs.
bool leavesDim(const PixelScale& scale, double high, bool brightensDimBytes) {
    constexpr double wholePerCent = 100;
    constexpr double leastOfDeepScales = 512;
    if (scale.white <= 1) {
        return false;
    }
    if (scale.white <= 255) {
        return brightensDimBytes && (high <= brightestDimByte || high == wholePerCent);
    }
    return high <= scale.white * leastShareOfDeepScales || high < leastOfDeepScales;
}

bool spans(const PixelScale& scale, double low, double high) {
    constexpr double overshoot = 0.05; // of rounding and resampling, as a share of white
    const double slack = scale.white <= 255 ? overshoot * scale.white : 0;
    return low >= scale.black - slack && high <= scale.white + slack;
}

struct ValueRange {
    double low = HUGE_VAL;
    double high = 0;
};

// Of bytes, it reads only until they prove not to be dim.
ValueRange valueRangeOf(const StoredArray& array, const Progress& progress) {
    const bool holdsBytes = array.holdsBytes || array.type.isByte();
    ArrayRows rows(array, progress);
    ValueRange range;
    for (int row = 0; row < array.shape.front(); ++row) {
        progress(0);
        for (const double value : rows.numbers(row)) {
            if (!std::isfinite(value)) {
                throw Error(translatable("Data", "The image at index %1 of \"%2\" has pixels that are NaN or infinite.")
                                .arg(row)
                                .arg(array.name));
            }
            range.low = std::min(range.low, value);
            range.high = std::max(range.high, value);
        }
        if (holdsBytes && range.high > brightestDimByte) {
            break;
        }
    }
    return range;
}

// Of one file, as shares of `full`, which it raises to its own full value. A file that cannot be read is named later.
std::optional<ValueRange> sharesInFile(const QString& path, double& full) {
    ValueRange range;
    if (const std::optional<DeepPicture> deep = readDeepPicture(path)) {
        cv::minMaxLoc(deep->values.reshape(1), &range.low, &range.high);
        full = std::max(full, deep->full);
        return ValueRange{range.low / deep->full, range.high / deep->full};
    }
    if (const std::optional<QImage> picture = pictureIfReadable(path)) {
        full = std::max(full, fullValueOf(*picture));
        return ValueRange{0, brightestIn(*picture) / fullValueOf(*picture)};
    }
    return std::nullopt;
}

} // namespace

PixelScale scaleFor(double low, double high, const LoadRequest& request, DataReport& report) {
    constexpr std::array<PixelScale, 7> usualScales{
        {{0, 1}, {-1, 1}, {0, 255}, {0, 1023}, {0, 4095}, {0, 16383}, {0, 65535}}};
    const bool brightensDimBytes = request.run == nullptr || request.run->brightensDimArrays;
    // Deep values may lie in a narrow band far from 0, which any usual scale would show as one flat grey.
    const bool isNarrow = high > 255 && low < high && high - low < high * leastShareOfDeepScales;
    PixelScale scale{isNarrow ? low : std::min(low, 0.0), high};
    for (const PixelScale& usual : usualScales) {
        if (!isNarrow && spans(usual, low, high) && !leavesDim(usual, high, brightensDimBytes)) {
            scale = usual;
            break;
        }
    }
    if (scale != PixelScale{0, 255}) {
        report.note(translatable("Data", "Pixel values were scaled: %1 is black and %2 is white.")
                        .arg(QString::number(scale.black))
                        .arg(QString::number(scale.white)));
    }
    return scale;
}

PixelScale measureScale(const std::vector<StoredArray>& arrays, const LoadRequest& request, DataReport& report) {
    ValueRange whole;
    for (const StoredArray& array : arrays) {
        const ValueRange range = valueRangeOf(array, request.progress);
        whole.low = std::min(whole.low, range.low);
        whole.high = std::max(whole.high, range.high);
    }
    return scaleFor(whole.low, whole.high, request, report);
}

PixelScale measureShares(const QStringList& paths, const LoadRequest& request, DataReport& report) {
    ValueRange whole;
    double full = 1;
    for (const QString& path : paths) {
        request.progress(0);
        const ValueRange range = sharesInFile(path, full).value_or(ValueRange());
        whole = {std::min(whole.low, range.low), std::max(whole.high, range.high)};
        const bool hasOwnRange = full > 1; // floats have none
        if (hasOwnRange && whole.low >= 0 && whole.high - whole.low > 0.25 + 1 / full) {
            return {0, 1};
        }
    }
    if (whole.high <= whole.low) {
        return {0, 1};
    }
    const PixelScale scale =
        scaleFor(static_cast<float>(whole.low * full), static_cast<float>(whole.high * full), request, report);
    return {scale.black / full, scale.white / full};
}

std::optional<int> backdropOfFiles(const QStringList& paths, const LoadRequest& request, DataReport& report) {
    constexpr int mostPictures = 500;
    if (request.run != nullptr && request.run->backdrop) {
        return request.run->backdrop;
    }
    std::vector<Tones> tones;
    for (const int index : spreadIndices(static_cast<int>(paths.size()), mostPictures)) {
        request.progress(0);
        if (readDeepPicture(paths[index])) {
            continue; // it has no transparency, and Qt may not read it
        }
        if (const std::optional<QImage> picture = pictureIfReadable(paths[index])) {
            tones.push_back(tonesOf(*picture));
        }
    }
    if (std::ranges::none_of(tones, &Tones::isSeeThrough)) {
        return std::nullopt;
    }
    const int backdrop = backdropFor(tones);
    report.note(
        translatable(
            "Data",
            "What is transparent was filled with one tone in all pictures: %1, where 0 is black and 255 is white.")
            .arg(backdrop));
    return backdrop;
}

} // namespace disenib
