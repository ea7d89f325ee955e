#pragma once

#include "model/data/LoadRequest.h"
#include "model/data/formats/StoredArray.h"

// Which stored values stand for black and for white.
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

} // namespace disenib
