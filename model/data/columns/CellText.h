#pragma once

#include <QString>

#include <optional>
#include <string_view>

// What the text of one cell means.
namespace disenib {

// The number that the cell holds. It may have groups of thousands, a currency sign or a per cent sign.
std::optional<double> numberIn(std::string_view cell, bool decimalComma = false);

// Whether these are digits that a number would not keep: leading zeros, or more than a double holds.
bool isDigitCode(std::string_view cell);

// Whether it is one of the ways in which pandas, R and spreadsheets write a missing value.
bool meansMissing(std::string_view cell);

// Without letter case or spaces, for comparing.
QString folded(const std::string& text);

} // namespace disenib
