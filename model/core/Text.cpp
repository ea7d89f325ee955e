#include "model/core/Text.h"

#include <array>
#include <charconv>
#include <cmath>

// Filling in sentences and writing numbers.
namespace disenib {

Text Text::arg(std::string value) const {
    Text filled = *this;
    filled.arguments.push_back(std::move(value));
    return filled;
}

Text Text::arg(double value) const {
    return arg(numberText(value));
}

std::string Text::fill(std::string_view pattern) const {
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '%' && i + 1 < pattern.size()) {
            const int index = pattern[i + 1] - '1';
            if (index >= 0 && index < std::ssize(arguments)) {
                result += arguments[index];
                ++i;
                continue;
            }
        }
        result += pattern[i];
    }
    return result;
}

Text translatable(const char* context, const char* source) {
    return {context, source, {}};
}

std::string numberText(double value) {
    constexpr double leastWithoutExponent = 1e-6;
    constexpr double leastWithExponent = 1e15;
    const double size = std::abs(value);
    const bool isFixed = size == 0 || (size >= leastWithoutExponent && size < leastWithExponent);
    const auto format = isFixed ? std::chars_format::fixed : std::chars_format::general;
    std::array<char, 64> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, format).ptr;
    return {digits.data(), end};
}

Error::Error(Text text) : std::runtime_error(text.fill(text.source)), m_text(std::move(text)) {}

} // namespace disenib
