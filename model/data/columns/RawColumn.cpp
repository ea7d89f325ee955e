#include "model/data/columns/RawColumn.h"

#include <QRegularExpression>

#include <charconv>
#include <set>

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

// A number would lose its leading zeros, or the last of its many digits.
bool isCode(std::string_view cell) {
    return (cell.size() > 15 || (cell.size() > 1 && cell.front() == '0')) &&
           std::ranges::all_of(cell, [](char letter) { return letter >= '0' && letter <= '9'; });
}

} // namespace

std::optional<double> numberIn(std::string_view cell, bool decimalComma) {
    if (const std::optional<double> plain = decimalComma ? std::nullopt : plainNumber(cell)) {
        return plain;
    }
    if (cell.empty() || cell.size() > 60 || cell.find_first_of("0123456789") == std::string_view::npos) {
        return std::nullopt;
    }
    std::string text = QByteArrayView(cell)
                           .toByteArray()
                           .replace("−", "-")
                           .replace("\u00a0", " ")
                           .replace("\u202f", " ")
                           .toStdString();
    for (const std::string_view sign : {"+", "$", "€", "£", "¥", "%", " "}) {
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

QString folded(const std::string& text) {
    return QString::fromStdString(text).simplified().remove(' ').toCaseFolded();
}

bool meansMissing(std::string_view cell) {
    // "na" is a class in sets of kana, and "None" often a category.
    static const QRegularExpression missing(
        R"(^((?i:-?nan|#?n/a|null|[-+]?inf(inity)?)|<?NA>?|NaT|#[A-Z/0]+[!?]|\?|\\N)?$)");
    return cell.size() < 12 && missing.match(QString::fromUtf8(cell)).hasMatch();
}

// The nearest float that rounds to the same pixel.
float RawColumn::keepingItsPixel(double value) {
    const auto near = static_cast<float>(value);
    const double scale = value <= 1 ? 255 : 1;
    if (std::isnan(value) || value <= 0 || value >= 255 || std::lrint(scale * near) == std::lrint(scale * value)) {
        return near;
    }
    return std::nextafter(near, near < value ? INFINITY : -INFINITY);
}

void RawColumn::add(double value) {
    if (holdsBytes() && value >= 0 && value <= 255 && static_cast<int>(value) == value) {
        m_bytes.push_back(static_cast<std::uint8_t>(value));
    } else if (m_doubles.empty() && (std::isnan(value) || static_cast<float>(value) == value)) {
        std::ranges::copy(std::exchange(m_bytes, {}), std::back_inserter(m_floats));
        m_floats.push_back(static_cast<float>(value));
    } else {
        std::ranges::copy(std::exchange(m_bytes, {}), std::back_inserter(m_doubles));
        std::ranges::copy(std::exchange(m_floats, {}), std::back_inserter(m_doubles));
        m_doubles.push_back(value);
    }
}

double RawColumn::intern(const std::string& word, double value) {
    const auto [entry, isNew] = m_cellOfWord.try_emplace(word, cellOfWord(m_words.size() + 1));
    if (isNew) {
        m_words.push_back(word);
        m_wordValues.push_back(value);
        m_wordBytes += 2 * (sizeof(std::string) + word.size());
    }
    return entry->second;
}

void RawColumn::addNumber(double value) {
    if (std::isinf(static_cast<float>(value))) {
        infiniteRows.push_back(size());
    }
    add(std::isfinite(static_cast<float>(value)) ? value + 0.0 : cellOfWord(0)); // the sum turns -0 into 0
}

void RawColumn::addWord(std::string_view word) {
    add(word.empty() ? cellOfWord(0) : intern(std::string(word), NAN));
}

void RawColumn::addCell(std::string_view cell, bool decimalComma) {
    m_isOfTable = true;
    m_hasDecimalComma = decimalComma;
    if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9') {
        return add(cell[0] - '0');
    }
    if (const std::optional<double> number = numberIn(cell, decimalComma)) {
        const bool isSpelled = keepsSpelling ? numberText(*number) != cell : isCode(cell);
        return isSpelled ? add(intern(std::string(cell), *number)) : addNumber(*number);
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
        addWord(keepsSpelling ? raw : tidy.toStdString());
    }
    if (m_cellOfText.size() < 2000) {
        m_cellOfText[raw] = this->cell(size() - 1);
    }
}

void RawColumn::addFrom(const RawColumn& other, double value) {
    const int word = std::isnan(value) ? wordIn(value) : -1;
    add(word < 0 ? value : intern(other.m_words[word], other.m_wordValues[word]));
}

void RawColumn::append(const RawColumn& other) {
    m_isOfTable = m_isOfTable || other.m_isOfTable;
    std::ranges::transform(other.infiniteRows, std::back_inserter(infiniteRows),
                           [this](int row) { return size() + row; });
    for (int row = 0; row < other.size(); ++row) {
        addFrom(other, other.cell(row));
    }
}

void RawColumn::padTo(int count) {
    while (size() < count) {
        addNumber(NAN);
    }
}

void RawColumn::markMissing(const std::optional<std::vector<std::string>>& listed) {
    std::map<Key, double> missing;
    std::set<Key> infinite;
    for (const std::string& word : m_words) {
        const auto own = std::bit_cast<Key>(m_cellOfWord.at(word));
        if (m_isOfTable && meansMissing(word) && folded(word).contains("inf")) {
            infinite.insert(own);
            missing[own] = cellOfWord(0);
        } else if (listed ? std::ranges::count(*listed, word) > 0 : m_isOfTable && meansMissing(word)) {
            missing[own] = cellOfWord(0);
            missingWords.push_back(word);
        }
    }
    for (const std::string& word : listed.value_or(std::vector<std::string>())) {
        if (const std::optional<double> number = numberIn(word)) {
            missing[std::bit_cast<Key>(*number)] = cellOfWord(0);
        }
    }
    for (int row = 0; row < size() && !infinite.empty(); ++row) {
        infiniteRows.insert(infiniteRows.end(), infinite.count(key(row)), row);
    }
    std::ranges::sort(infiniteRows);
    rewrite(missing);
}

void RawColumn::rewrite(const std::map<Key, double>& replacements) {
    if (replacements.empty()) {
        return;
    }
    RawColumn cells;
    for (int row = 0; row < size(); ++row) {
        const auto found = replacements.find(key(row));
        cells.addFrom(*this, found == replacements.end() ? cell(row) : found->second);
    }
    const auto contentOf = [](RawColumn& it) {
        return std::tie(it.m_bytes, it.m_floats, it.m_doubles, it.m_words, it.m_wordValues, it.m_cellOfWord,
                        it.m_cellOfText);
    };
    contentOf(*this) = contentOf(cells);
}

void RawColumn::readUnit() {
    static const QRegularExpression form(
        R"(^([A-Z]{0,2}\p{Sc}|[A-Z]{3} )? ?([-+−]?[\d.,' ]*\d)( ?[^\d\s.,:-]\S{0,11})?$)");
    std::vector<double> values = m_wordValues;
    QString common;
    bool isSetOff = false; // as 3 kg is, and the class 3B is not
    for (std::size_t word = 0, strays = 0; word < m_words.size() && !keepsSpelling; ++word) {
        const QRegularExpressionMatch parts = form.match(QString::fromStdString(m_words[word]));
        const QString own = (parts.captured(1) + parts.captured(3)).simplified();
        const std::optional<double> number = numberIn(parts.captured(2).toStdString(), m_hasDecimalComma);
        if (number && !own.isEmpty()) {
            if (!common.isEmpty() && own.compare(common, Qt::CaseInsensitive) != 0) {
                return;
            }
            common = own;
            isSetOff = isSetOff || parts.hasCaptured(1) || parts.captured(3).startsWith(' ');
            values[word] = *number;
        } else if (!number && ++strays > 2 + m_words.size() / 10) {
            return;
        }
    }
    if (!common.isEmpty() && isNumber.value_or(isSetOff || m_words.size() > 10)) {
        m_wordValues = values;
        unit = common.toStdString();
    }
}

std::vector<std::string> RawColumn::mergeSpellings(const std::vector<std::string>& known, bool areTyped) {
    constexpr std::size_t mostWords = 20'000; // more are free text
    const bool isAlphabet = m_words.size() > 12 && std::ranges::all_of(m_words, [](const std::string& word) {
                                return folded(word).size() == 1;
                            });
    if (m_words.empty() || m_words.size() > mostWords || keepsSpelling || isAlphabet) {
        return {};
    }
    std::vector<int> counts(m_words.size());
    for (int row = 0; row < size(); ++row) {
        if (const double value = cell(row); std::isnan(value) && wordIn(value) >= 0) {
            ++counts[wordIn(value)];
        }
    }
    QHash<QString, std::pair<int, std::string>> usual; // each value's best spelling, with its count
    std::ranges::for_each(known, [&](const std::string& word) { usual[folded(word)] = {size() + 1, word}; });
    for (std::size_t word = 0; word < counts.size(); ++word) {
        if (areTyped) {
            auto& best = usual[folded(m_words[word])];
            best = std::max(best, {counts[word], m_words[word]});
        }
    }
    std::map<Key, double> replacements;
    std::vector<std::string> gone;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const std::string word = m_words[index];
        if (const std::string& best = usual[folded(word)].second;
            !best.empty() && best != word && std::ranges::count(known, word) == 0) {
            replacements[std::bit_cast<Key>(cellOfWord(index + 1))] = intern(best, m_wordValues[index]);
            gone.push_back(word);
        }
    }
    rewrite(replacements);
    return gone;
}

bool RawColumn::hasCodes() const {
    return unit.empty() &&
           std::ranges::any_of(m_words, [](const std::string& word) { return word.front() == '0' && isCode(word); });
}

double RawColumn::offsetOf(std::span<const int> rows) const {
    double low = NAN;
    double high = NAN;
    for (const int row : m_doubles.empty() && m_words.empty() ? std::span<const int>() : rows) {
        low = std::fmin(low, exactNumber(row));
        high = std::fmax(high, exactNumber(row));
    }
    return high > low && high - low < 1e-3 * std::abs(low) ? low : 0;
}

std::string RawColumn::text(int row) const {
    const double value = cell(row);
    if (std::isnan(value)) {
        return wordIn(value) < 0 ? "" : m_words[wordIn(value)];
    }
    const bool isRoundedFloat = value != std::floor(value) && !m_isOfTable && m_doubles.empty();
    return numberText(isRoundedFloat ? QByteArray::number(value, 'g', 7).toDouble() : value);
}

} // namespace disenib
