#include "model/core/Array.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <stdexcept>

// Slicing, joining and checking arrays.
namespace disenib {
namespace {

// Infinities and NaNs have every exponent bit set. With no early exit, the loop vectorises.
template <typename Bits> bool areFinite(std::span<const Bits> values, Bits exponentMask) {
    unsigned found = 0;
#pragma omp simd reduction(| : found)
    for (std::size_t i = 0; i < values.size(); ++i) {
        found |= static_cast<unsigned>((values[i] & exponentMask) == exponentMask);
    }
    return found == 0;
}

} // namespace

std::size_t elementSize(ElementType type) {
    switch (type) {
    case ElementType::U8:
        return 1;
    case ElementType::F16:
        return 2;
    case ElementType::I32:
    case ElementType::F32:
        return 4;
    case ElementType::I64:
    case ElementType::F64:
        return 8;
    }
    throw std::out_of_range("unknown element type");
}

std::int64_t valueCount(const Shape& shape) {
    return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
}

Array::Array(ElementType type, Shape shape, const void* data, std::shared_ptr<const void> owner)
    : m_type(type), m_shape(std::move(shape)),
      m_bytes(static_cast<const char*>(data), valueCount(m_shape) * elementSize(type)), m_owner(std::move(owner)) {}

Array Array::rows(std::int64_t first, std::int64_t count) const {
    Shape shape = m_shape;
    shape.front() = std::min(count, m_shape.front() - first);
    const std::size_t bytesInARow = valueCount({m_shape.begin() + 1, m_shape.end()}) * elementSize(m_type);
    return {m_type, shape, m_bytes.subspan(first * bytesInARow).data(), m_owner}; // `first` may be just past the end
}

Array Array::pick(std::span<const int> indices) const {
    if (m_bytes.empty()) {
        return *this;
    }
    Shape shape = m_shape;
    shape.front() = std::ssize(indices);
    std::vector<char> picked;
    picked.reserve(valueCount(shape) * elementSize(m_type));
    for (const int index : indices) {
        const std::span<const char> rowBytes = row<char>(index);
        picked.insert(picked.end(), rowBytes.begin(), rowBytes.end());
    }
    return {m_type, shape, std::move(picked)};
}

bool Array::isFinite() const {
    switch (m_type) {
    case ElementType::F16:
        return areFinite<std::uint16_t>(values<std::uint16_t>(), 0x7c00U);
    case ElementType::F32:
        return areFinite<std::uint32_t>(values<std::uint32_t>(), 0x7f800000U);
    case ElementType::F64:
        return areFinite<std::uint64_t>(values<std::uint64_t>(), 0x7ff0000000000000ULL);
    default:
        return true;
    }
}

bool Array::operator==(const Array& other) const {
    return m_type == other.m_type && m_shape == other.m_shape && std::ranges::equal(m_bytes, other.m_bytes);
}

Array joined(const Array& first, const Array& second) {
    if (first.bytes().empty()) {
        return second;
    }
    if (second.bytes().empty()) {
        return first;
    }
    Shape shape = first.shape();
    shape.front() += second.shape().front();

    const bool shareABlock = first.m_owner && first.m_owner == second.m_owner;
    const bool areAdjacent = first.bytes().data() + first.bytes().size() == second.bytes().data();
    if (shareABlock && areAdjacent) {
        return {first.type(), shape, first.bytes().data(), first.m_owner};
    }
    std::vector<char> bytes;
    bytes.reserve(first.bytes().size() + second.bytes().size());
    bytes.insert(bytes.end(), first.bytes().begin(), first.bytes().end());
    bytes.insert(bytes.end(), second.bytes().begin(), second.bytes().end());
    return {first.type(), shape, std::move(bytes)};
}

bool allFinite(const Arrays& arrays) {
    for (const auto& [name, array] : arrays) {
        if (!array.isFinite()) {
            return false;
        }
    }
    return true;
}

} // namespace disenib
