#include "model/data/pictures/PixelScale.h"

#include "model/data/formats/ArrayRows.h"

// Finds the range of pixel values, and the usual scale that it fits.
namespace disenib {
namespace {

constexpr double brightestDimByte = 64; // bytes that pass this are taken to use their whole range

// Whether values up to `high` would look too dark on this scale, which is then not theirs.
bool leavesDim(const PixelScale& scale, double high, bool brightensDimBytes) {
    constexpr double wholePerCent = 100;
    constexpr double leastOfDeepScales = 512;
    constexpr double leastShareOfDeepScales = 1.0 / 8;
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
    double low = 0;
    double high = 0;
};

// It includes 0. Of bytes, it reads only until they prove not to be dim.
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

} // namespace

PixelScale scaleFor(double low, double high, const LoadRequest& request, DataReport& report) {
    constexpr std::array<PixelScale, 7> usualScales{
        {{0, 1}, {-1, 1}, {0, 255}, {0, 1023}, {0, 4095}, {0, 16383}, {0, 65535}}};
    const bool brightensDimBytes = request.run == nullptr || request.run->brightensDimArrays;
    PixelScale scale{low, high};
    for (const PixelScale& usual : usualScales) {
        if (spans(usual, low, high) && !leavesDim(usual, high, brightensDimBytes)) {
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

} // namespace disenib
