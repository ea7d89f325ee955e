#pragma once

#include "model/data/LoadRequest.h"
#include "model/data/formats/StoredArray.h"

// Which stored values stand for black and for white, and the grey behind what is transparent.
namespace disenib {

struct PixelScale {
    double black = 0;
    double white = 255;

    bool operator==(const PixelScale&) const = default;
};

// The first of the usual scales that fits images whose values span `low` to `high`, or else just that span. The report
// hears of any scale but that of bytes.
PixelScale scaleFor(double low, double high, const LoadRequest& request, DataReport& report);

// The same for all images of these arrays, which may take a pass through each. Throws Error for a pixel that is NaN.
PixelScale measureScale(const std::vector<StoredArray>& arrays, const LoadRequest& request, DataReport& report);

// The same for picture files, as shares of their full value. White is below 1 for 12 bits in 16-bit files, for example.
PixelScale measureShares(const QStringList& paths, const LoadRequest& request, DataReport& report);

// Nothing if none of the pictures has transparent parts. A run's own backdrop wins.
std::optional<int> backdropOfFiles(const QStringList& paths, const LoadRequest& request, DataReport& report);

} // namespace disenib
