#include "model/data/readers/RawColumn.h"

#include <QRegularExpression>

#include <charconv>

namespace disenib {
namespace {

constexpr qsizetype longestWord = 300;

std::optional<double> plainNumber(std::string_view cell) {
    double value = 0;
    const auto [end, problem] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    return problem == std::errc() && end == cell.data() + cell.size() && std::isfinite(value) ? std::optional(value)
                                                                                              : std::nullopt;
}

// As in 1,234,567.
bool groupsThousands(std::string_view whole, char mark) {
    whole.remove_prefix(whole.starts_with('-') ? 1 : 0);
    bool fits = whole.size() > 4 && whole.size() % 4 != 0 && whole.front() != '0';
    for (std::size_t at = 0; fits && at < whole.size(); ++at) {
        fits = (whole[at] == mark) == ((whole.size() - at) % 4 == 0);
    }
    return fits;
}

// The nearest float that rounds to the same pixel.
double keepingItsPixel(double value) {
    const auto near = static_cast<float>(value);
    const double scale = value <= 1 ? 255 : 1;
    if (value <= 0 || value >= 255 || near == value || std::lrint(scale * near) == std::lrint(scale * value)) {
        return value;
    }
    return std::nextafter(near, near < value ? INFINITY : -INFINITY);
}

} // namespace

std::optional<double> numberIn(std::string_view cell, bool decimalComma) {
    if (const std::optional<double> plain = decimalComma ? std::nullopt : plainNumber(cell)) {
        return plain;
    }
    if (cell.empty() || cell.size() > 60 || cell.find_first_of("0123456789") == std::string_view::npos) {
        return std::nullopt;
    }
    std::string text(cell);
    if (text.starts_with("−")) {
        text.replace(0, std::string_view("−").size(), "-");
    }
    for (const std::string_view sign : {"+", "$", "€", "£", "¥", "%", "\u00a0", " "}) {
        if (const std::size_t start = text.starts_with('-') ? 1 : 0; text.compare(start, sign.size(), sign) == 0) {
            text.erase(start, sign.size());
        } else if (text.ends_with(sign) && sign != "+") {
            text.erase(text.size() - sign.size());
        }
    }
    for (const char mark : {decimalComma ? '.' : ',', ' ', '\''}) {
        if (groupsThousands(std::string_view(text).substr(0, text.find(decimalComma ? ',' : '.')), mark)) {
            std::erase(text, mark);
        }
    }
    std::ranges::replace(text, ',', '.');
    return plainNumber(text);
}

bool meansMissing(std::string_view cell) {
    // "na" is a class in sets of kana, and "None" often a category.
    static const QRegularExpression missing(
        R"(^((?i:-?nan|#?n/a|null|[-+]?inf(inity)?)|<?NA>?|NaT|#[A-Z/0]+[!?]|\?|\\N)?$)");
    return cell.size() < 12 && missing.match(QString::fromUtf8(cell)).hasMatch();
}

void RawColumn::add(float value) {
    if (holdsBytes()) {
        if (value >= 0 && value <= 255 && static_cast<float>(static_cast<int>(value)) == value) {
            m_bytes.push_back(static_cast<std::uint8_t>(value));
            return;
        }
        m_values.assign(m_bytes.begin(), m_bytes.end());
        m_bytes = std::vector<std::uint8_t>();
    }
    m_values.push_back(value);
}

float RawColumn::intern(const std::string& word, float value) {
    if (const auto found = m_cellOfWord.find(word); found != m_cellOfWord.end()) {
        return found->second;
    }
    if (!hasTooManyWords()) {
        m_words.push_back(word);
        m_wordValues.push_back(value);
        m_cellOfWord[word] = std::bit_cast<float>(missingKey + static_cast<std::uint32_t>(m_words.size()));
    }
    return std::bit_cast<float>(missingKey + static_cast<std::uint32_t>(m_words.size()));
}

void RawColumn::addNumber(double value) {
    const auto near = static_cast<float>(value + 0.0); // the sum turns -0 into 0
    if (std::abs(value) > 0x1p24 && std::abs(value) < 1e15 && value == std::floor(value) &&
        m_words.size() < 2 * maxClasses) {
        add(intern(numberText(value), near));
    } else {
        add(std::isfinite(near) ? near : std::bit_cast<float>(missingKey));
    }
}

void RawColumn::addWord(std::string_view word) {
    add(word.empty() ? std::bit_cast<float>(missingKey) : intern(std::string(word), NAN));
}

void RawColumn::addCell(std::string_view cell, bool decimalComma) {
    if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9') {
        return add(static_cast<float>(cell[0] - '0'));
    }
    if (const std::optional<double> number = numberIn(cell, decimalComma)) {
        return addNumber(keepingItsPixel(*number));
    }
    const std::string raw(cell);
    if (const auto found = m_cellOfText.find(raw); found != m_cellOfText.end()) {
        return add(found->second);
    }
    const QString tidy =
        QString::fromUtf8(cell).simplified().left(longestWord).normalized(QString::NormalizationForm_C);
    if (const std::optional<double> number =
            numberIn(tidy.normalized(QString::NormalizationForm_KC).toStdString(), decimalComma)) {
        addNumber(*number);
    } else {
        addWord(meansMissing(tidy.toStdString()) ? "" : tidy.toStdString());
    }
    if (m_cellOfText.size() < 2000) {
        m_cellOfText[raw] = this->cell(size() - 1);
    }
}

void RawColumn::append(const RawColumn& other) {
    for (int row = 0; row < other.size(); ++row) {
        const float value = other.cell(row);
        const int word = std::isnan(value) ? wordIn(value) : -1;
        add(word < 0 ? value : intern(other.m_words[word], other.m_wordValues[word]));
    }
}

void RawColumn::padTo(int count) {
    while (size() < count) {
        addNumber(NAN);
    }
}

std::string RawColumn::text(int row) const {
    const float value = cell(row);
    if (std::isnan(value)) {
        return wordIn(value) < 0 ? "" : m_words[wordIn(value)];
    }
    return numberText(value == std::floor(value) ? value : QByteArray::number(value, 'g', 7).toDouble());
}

} // namespace disenib
