#include "model/core/Array.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace disenib {
namespace {

// Infinities and NaNs have every exponent bit set. With no early exit, the loop vectorises.
template <typename Bits> bool noneHasAll(std::span<const Bits> values, Bits exponent) {
    unsigned found = 0;
#pragma omp simd reduction(| : found)
    for (std::size_t i = 0; i < values.size(); ++i) {
        found |= static_cast<unsigned>((values[i] & exponent) == exponent);
    }
    return found == 0;
}

} // namespace

std::size_t elementSize(ElementType type) {
    constexpr std::array<std::size_t, 6> sizes{1, 4, 8, 2, 4, 8};
    return sizes.at(static_cast<std::size_t>(type));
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
    return {m_type, shape, row<char>(first).data(), m_owner};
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
        picked.insert(picked.end(), row<char>(index).begin(), row<char>(index).end());
    }
    return {m_type, shape, std::move(picked)};
}

bool Array::isFinite() const {
    switch (m_type) {
    case ElementType::F16:
        return noneHasAll<std::uint16_t>(values<std::uint16_t>(), 0x7c00U);
    case ElementType::F32:
        return noneHasAll(values<std::uint32_t>(), 0x7f800000U);
    case ElementType::F64:
        return noneHasAll<std::uint64_t>(values<std::uint64_t>(), 0x7ff0000000000000ULL);
    default:
        return true;
    }
}

bool Array::operator==(const Array& other) const {
    return m_type == other.m_type && m_shape == other.m_shape && std::ranges::equal(m_bytes, other.m_bytes);
}

Array joined(const Array& first, const Array& second) {
    if (first.bytes().empty() || second.bytes().empty()) {
        return first.bytes().empty() ? second : first;
    }
    Shape shape = first.shape();
    shape.front() += second.shape().front();
    if (first.m_owner && first.m_owner == second.m_owner &&
        first.bytes().data() + first.bytes().size() == second.bytes().data()) {
        return {first.type(), shape, first.bytes().data(), first.m_owner};
    }
    std::vector<char> bytes(first.bytes().size() + second.bytes().size());
    std::ranges::copy(second.bytes(), std::ranges::copy(first.bytes(), bytes.begin()).out);
    return {first.type(), shape, std::move(bytes)};
}

bool allFinite(const Arrays& arrays) {
    return std::ranges::all_of(arrays, [](const auto& entry) { return entry.second.isFinite(); });
}

} // namespace disenib
