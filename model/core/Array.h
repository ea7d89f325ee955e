#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

// The block of numbers that all layers pass around.
namespace disenib {

enum class ElementType : std::uint8_t { U8, I32, I64, F16, F32, F64 };
using Shape = std::vector<std::int64_t>;

std::size_t elementSize(ElementType type);
std::int64_t valueCount(const Shape& shape);

// An immutable, row-major block of numbers. Copies share the memory, so threads pass them freely.
class Array {
public:
    Array() = default;
    // `owner` keeps the memory behind `data` alive.
    Array(ElementType type, Shape shape, const void* data, std::shared_ptr<const void> owner);

    template <typename T> Array(ElementType type, Shape shape, std::vector<T> values) {
        auto owner = std::make_shared<const std::vector<T>>(std::move(values));
        *this = Array(type, std::move(shape), owner->data(), owner);
    }

    [[nodiscard]] ElementType type() const { return m_type; }
    [[nodiscard]] const Shape& shape() const { return m_shape; }
    [[nodiscard]] std::span<const char> bytes() const { return m_bytes; }

    template <typename T> [[nodiscard]] std::span<const T> values() const {
        return {reinterpret_cast<const T*>(m_bytes.data()), m_bytes.size() / sizeof(T)};
    }

    // The values under one index of the first dimension.
    template <typename T> [[nodiscard]] std::span<const T> row(std::size_t index) const {
        const std::size_t width = values<T>().size() / m_shape.front();
        return values<T>().subspan(index * width, width);
    }

    // Up to `count` indices of the first dimension. It shares the memory.
    [[nodiscard]] Array rows(std::int64_t first, std::int64_t count) const;

    // A copy of those rows. An empty array stays empty.
    [[nodiscard]] Array pick(std::span<const int> indices) const;

    [[nodiscard]] bool isFinite() const;
    bool operator==(const Array& other) const;

private:
    friend Array joined(const Array& first, const Array& second);

    ElementType m_type = ElementType::U8;
    Shape m_shape{0};
    std::span<const char> m_bytes;
    std::shared_ptr<const void> m_owner;
};

// The rows of both. Either may be empty. Neighbouring rows of one block are not copied.
Array joined(const Array& first, const Array& second);

using Arrays = std::map<std::string, Array>;

bool allFinite(const Arrays& arrays);

} // namespace disenib
