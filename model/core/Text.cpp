#include "model/core/Text.h"

#include <array>
#include <charconv>
#include <cmath>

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
        const bool marked = pattern[i] == '%' && i + 1 < pattern.size();
        const auto index = marked ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            result += arguments[index];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Text translatable(const char* context, const char* source) {
    return {context, source, {}};
}

std::string numberText(double value) {
    const bool plain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
    std::array<char, 64> digits{};
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, format).ptr};
}

Error::Error(Text text) : std::runtime_error(text.fill(text.source)), m_text(std::move(text)) {}

} // namespace disenib
