#include "model/storage/LowPrecision.h"

#include "model/graph/Architecture.h"

#include <QFloat16>

#include <algorithm>
#include <cmath>

// Weights in fewer bits, for compact copies and the web page.
namespace disenib {
namespace {

// In a compact copy, a large matrix is two arrays, with these after its name: weight = (byte - 128) * its row's scale.
const std::string bytesSuffix = ".bytes";
const std::string rowScaleSuffix = ".row_scale";

Array inHalfPrecision(const Array& array) {
    const std::span<const float> values = array.values<float>();
    std::vector<qfloat16> halves(values.size());
    qFloatToFloat16(halves.data(), values.data(), std::ssize(halves));
    return {ElementType::F16, array.shape(), std::move(halves)};
}

Array fromHalfPrecision(const Array& array) {
    const std::span<const qfloat16> halves = array.values<qfloat16>();
    return {ElementType::F32, array.shape(), std::vector<float>(halves.begin(), halves.end())};
}

} // namespace

Arrays inLowPrecision(const Arrays& weights, std::size_t mostHalves) {
    Arrays packed;
    for (const auto& [name, array] : weights) {
        if (name.starts_with(Net::map)) {
            packed[name] = array;
        } else if (array.values<float>().size() > mostHalves) {
            const auto [bytes, scales] = quantised(array, {array.shape().front()});
            packed[name + bytesSuffix] = bytes;
            packed[name + rowScaleSuffix] = scales;
        } else {
            packed[name] = inHalfPrecision(array);
        }
    }
    return packed;
}

Arrays inFullPrecision(const Arrays& arrays) {
    Arrays unpacked;
    for (const auto& [name, array] : arrays) {
        if (array.type() == ElementType::F16) {
            unpacked[name] = fromHalfPrecision(array);
        } else if (name.ends_with(bytesSuffix)) {
            const std::string weight = name.substr(0, name.size() - bytesSuffix.size());
            const auto scales = arrays.find(weight + rowScaleSuffix);
            unpacked[weight] = scales == arrays.end() ? Array() : dequantised(array, scales->second);
        } else if (!name.ends_with(rowScaleSuffix)) {
            unpacked[name] = array;
        }
    }
    return unpacked;
}

} // namespace disenib
