#include "model/data/formats/StoredArray.h"

#include "model/core/Text.h"
#include "model/data/Limits.h"

#include <algorithm>

// Checks an array's header against its labels and the limits.
namespace disenib {

double StoredArray::byteCount() const {
    double bytes = type.size;
    for (const std::int64_t side : shape) {
        bytes *= static_cast<double>(side);
    }
    return bytes;
}

std::int64_t StoredArray::rowSize() const {
    const double values = byteCount() / type.size / static_cast<double>(shape.front());
    return static_cast<std::int64_t>(std::min(values, largestClaimedSize));
}

bool StoredArray::hasSeveralSides() const {
    return std::count_if(shape.begin() + 1, shape.end(), [](std::int64_t side) { return side > 1; }) > 1;
}

void StoredArray::findSamples(int count, const QString& labelsName) {
    if (shape.front() == count) {
        return;
    }
    if (shape.back() != count) {
        throw Error(translatable("Data", "\"%1\" has %2 samples, but \"%3\" has %4 labels.")
                        .arg(name)
                        .arg(static_cast<double>(shape.front()))
                        .arg(labelsName)
                        .arg(count));
    }
    std::ranges::rotate(shape, shape.end() - 1);
    samplesLast = true;
}

void StoredArray::requireNotEmpty() const {
    const bool hasBytes = byteCount() > 0; // false also for the NaN of an endless side times an empty one
    if (shape.empty() || !hasBytes) {
        throw Error(translatable("Data", "\"%1\" is an empty array.").arg(name));
    }
}

void StoredArray::check() const {
    constexpr std::int64_t largestImage = std::int64_t{4} * maxStoredSide * maxStoredSide; // with four channels
    constexpr int largestItem = 4096;
    requireNotEmpty();
    requireFewEnoughRows(name, static_cast<double>(shape.front()));
    requireUnpackable(name, byteCount());
    const bool hasLongSide = hasSeveralSides() && *std::max_element(shape.begin() + 1, shape.end()) > maxStoredSide;
    if (hasLongSide || rowSize() > largestImage || type.size > largestItem) {
        throw Error(translatable("Data", "One row of \"%1\" is larger than any image: the limit is %2 pixels a side.")
                        .arg(name)
                        .arg(maxStoredSide));
    }
    if ((fortranOrder || samplesLast) && byteCount() > maxBytesInMemory) {
        throw Error(translatable("Data", "\"%1\" is in Fortran order or has its samples last, for which the limit is "
                                         "%2 bytes. Save it in C order, samples first.")
                        .arg(name)
                        .arg(maxBytesInMemory));
    }
}

} // namespace disenib
