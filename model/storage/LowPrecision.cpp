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

std::pair<Array, Array> bytesAndScales(const Array& matrix) {
    constexpr float leastScale = 1e-30F; // so that a row of zeros is not divided by 0
    std::vector<std::uint8_t> bytes;
    std::vector<float> scales;
    for (std::int64_t row = 0; row < matrix.shape().front(); ++row) {
        const auto [least, most] = std::ranges::minmax(matrix.row<float>(row));
        const float scale = std::max({-least, most, leastScale}) / (snapshotZero - 1);
        for (const float value : matrix.row<float>(row)) {
            bytes.push_back(static_cast<std::uint8_t>(snapshotZero + std::lround(value / scale)));
        }
        scales.push_back(scale);
    }
    return {{ElementType::U8, matrix.shape(), bytes}, {ElementType::F32, {std::ssize(scales)}, scales}};
}

// Empty if the two do not fit, which is then reported as a weight of the wrong shape.
Array scaledBytes(const Array& bytes, const Array& scales) {
    if (bytes.type() != ElementType::U8 || scales.type() != ElementType::F32 || bytes.shape().empty() ||
        scales.shape() != Shape{bytes.shape().front()}) {
        return {};
    }
    std::vector<float> values;
    values.reserve(bytes.bytes().size());
    for (std::int64_t row = 0; row < bytes.shape().front(); ++row) {
        for (const std::uint8_t byte : bytes.row<std::uint8_t>(row)) {
            values.push_back(static_cast<float>(byte - snapshotZero) * scales.values<float>()[row]);
        }
    }
    return {ElementType::F32, bytes.shape(), std::move(values)};
}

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
            const auto [bytes, scales] = bytesAndScales(array);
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
            unpacked[weight] = scales == arrays.end() ? Array() : scaledBytes(array, scales->second);
        } else if (!name.ends_with(rowScaleSuffix)) {
            unpacked[name] = array;
        }
    }
    return unpacked;
}

} // namespace disenib
