#include "model/data/columns/CellText.h"

#include "model/data/Names.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

// Reads numbers and missing values as people write them.
namespace disenib {
namespace {

std::optional<double> plainNumber(std::string_view cell) {
    double value = 0;
    const char* last = cell.data() + cell.size();
    const auto [end, problem] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    if (problem != std::errc() || end != last || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

// Whether `mark` stands before each group of three digits and nowhere else, as the comma does in 1,234,567.
bool groupsThousands(std::string_view whole, char mark) {
    constexpr std::size_t groupLength = 4; // with its mark
    if (whole.starts_with('-')) {
        whole.remove_prefix(1);
    }
    if (whole.size() <= groupLength || whole.size() % groupLength == 0 || whole.front() == '0') {
        return false;
    }
    for (std::size_t at = 0; at < whole.size(); ++at) {
        const bool startsGroup = (whole.size() - at) % groupLength == 0;
        if ((whole[at] == mark) != startsGroup) {
            return false;
        }
    }
    return true;
}

std::string withAsciiMinusAndSpaces(std::string_view cell) {
    QByteArray text = QByteArrayView(cell).toByteArray();
    return text.replace("−", "-").replace("\u00a0", " ").replace("\u202f", " ").toStdString();
}

// Each may stand before the digits or, unless it is the plus, after them.
void eraseSigns(std::string& text) {
    for (const std::string_view sign : {"+", "$", "€", "£", "¥", "%", " "}) {
        const std::size_t start = text.starts_with('-') ? 1 : 0;
        if (text.compare(start, sign.size(), sign) == 0) {
            text.erase(start, sign.size());
        } else if (text.ends_with(sign) && sign != "+") {
            text.erase(text.size() - sign.size());
        }
    }
}

void eraseThousandsMarks(std::string& text, bool decimalComma) {
    const char decimalMark = decimalComma ? ',' : '.';
    const char otherMark = decimalComma ? '.' : ',';
    for (const char mark : {otherMark, ' ', '\''}) {
        const std::string_view whole = std::string_view(text).substr(0, text.find(decimalMark));
        if (groupsThousands(whole, mark)) {
            std::erase(text, mark);
        }
    }
}

} // namespace

std::optional<double> numberIn(std::string_view cell, bool decimalComma) {
    constexpr std::size_t longestNumber = 60;
    if (!decimalComma) {
        if (const std::optional<double> plain = plainNumber(cell)) {
            return plain;
        }
    }
    if (cell.size() > longestNumber || !hasDigit(cell)) {
        return std::nullopt;
    }
    std::string text = withAsciiMinusAndSpaces(cell);
    eraseSigns(text);
    eraseThousandsMarks(text, decimalComma);
    std::ranges::replace(text, ',', '.');
    return plainNumber(text);
}

bool isDigitCode(std::string_view cell) {
    constexpr std::size_t digitsOfADouble = 15;
    const bool hasLeadingZero = cell.size() > 1 && cell.front() == '0';
    return (hasLeadingZero || cell.size() > digitsOfADouble) &&
           cell.find_first_not_of("0123456789") == std::string_view::npos;
}

bool meansMissing(std::string_view cell) {
    constexpr std::size_t longestMark = 11;
    // "na" is not among them, since it is a class in sets of kana. Nor is "None", which is often a category.
    static const QRegularExpression missing(
        R"(^((?i:-?nan|#?n/a|null|[-+]?inf(inity)?)|<?NA>?|NaT|#[A-Z/0]+[!?]|\?|\\N)?$)");
    return cell.size() <= longestMark && missing.match(QString::fromUtf8(cell)).hasMatch();
}

QString folded(const std::string& text) {
    return QString::fromStdString(text).simplified().remove(' ').toCaseFolded();
}

} // namespace disenib
