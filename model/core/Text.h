#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Translatable sentences, and the errors that carry them.
namespace disenib {

// A sentence for the user. It stays in English until it is shown, so layers without Qt can word errors.
struct Text {
    const char* context = "";
    const char* source = "";
    std::vector<std::string> arguments;

    [[nodiscard]] Text arg(std::string value) const;
    [[nodiscard]] Text arg(double value) const;
    template <typename QtString>
    requires requires(QtString value) { value.toStdString(); }
    [[nodiscard]] Text arg(const QtString& value) const { return arg(value.toStdString()); }

    [[nodiscard]] bool isEmpty() const { return *source == '\0'; }

    // Fills %1 to %9 in one pass, so a "%2" in a file name stays text.
    [[nodiscard]] std::string fill(std::string_view pattern) const;
};

// Marks `source` for lupdate.
Text translatable(const char* context, const char* source);

// The shortest form that reads back exactly, in any locale.
std::string numberText(double value);

// One member of each row, with commas between.
template <typename Row> std::string listOf(const std::vector<Row>& rows, std::string Row::*member) {
    std::string list;
    for (const Row& row : rows) {
        if (!list.empty()) {
            list += ", ";
        }
        list += row.*member;
    }
    return list;
}

// A failure that the user is told of.
class Error : public std::runtime_error {
public:
    explicit Error(Text text);
    [[nodiscard]] const Text& text() const { return m_text; }

private:
    Text m_text;
};

// The request was wrong, rather than a file or the machine: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace disenib
