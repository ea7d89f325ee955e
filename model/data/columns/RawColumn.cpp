#include "model/data/columns/RawColumn.h"

#include "model/data/columns/CellText.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <set>

// Stores a column's cells compactly, and tidies their missing values, units and spellings.
namespace disenib {
namespace {

// Moves the values of `narrow`, if it has any, into `wide`, and frees their memory.
template <typename Narrow, typename Wide> void widenCells(std::vector<Narrow>& narrow, std::vector<Wide>& wide) {
    if (!narrow.empty()) {
        wide.assign(narrow.begin(), narrow.end());
        narrow = std::vector<Narrow>();
    }
}

} // namespace

std::string nameOfItem(const std::string& list, std::int64_t index) {
    return list + '[' + std::to_string(index) + ']';
}

// The nearest float that rounds to the same pixel as `value`, on a scale to 1 or to 255.
float RawColumn::floatWithSamePixel(double value) {
    const auto nearest = static_cast<float>(value);
    if (std::isnan(value) || value <= 0 || value >= 255) {
        return nearest;
    }
    const double scale = value <= 1 ? 255 : 1;
    if (std::lrint(scale * nearest) == std::lrint(scale * value)) {
        return nearest;
    }
    return std::nextafter(nearest, nearest < value ? INFINITY : -INFINITY);
}

void RawColumn::add(double value) {
    if (holdsBytes() && value >= 0 && value <= 255 && static_cast<int>(value) == value) {
        m_bytes.push_back(static_cast<std::uint8_t>(value));
    } else if (m_doubles.empty() && (std::isnan(value) || static_cast<float>(value) == value)) {
        widenCells(m_bytes, m_floats);
        m_floats.push_back(static_cast<float>(value));
    } else {
        widenCells(m_bytes, m_doubles);
        widenCells(m_floats, m_doubles);
        m_doubles.push_back(value);
    }
}

double RawColumn::cellOfWord(const std::string& word, double value) {
    const auto [entry, isNew] = m_cellOfWord.try_emplace(word, std::bit_cast<double>(keyOfWord(m_words.size())));
    if (isNew) {
        m_words.push_back(word);
        m_wordValues.push_back(value);
        m_wordBytes += 2 * (sizeof(std::string) + word.size()); // in the list and in the map
    }
    return entry->second;
}

void RawColumn::addNumber(double value) {
    const auto asFloat = static_cast<float>(value);
    if (std::isinf(asFloat)) {
        infiniteRows.push_back(size());
    }
    add(std::isfinite(asFloat) ? value + 0.0 : missingCell()); // the sum turns -0 into 0
}

void RawColumn::addWord(std::string_view word) {
    add(word.empty() ? missingCell() : cellOfWord(std::string(word), NAN));
}

void RawColumn::addCell(std::string_view text, bool decimalComma) {
    m_isOfTable = true;
    m_hasDecimalComma = decimalComma;
    if (text.size() == 1 && text[0] >= '0' && text[0] <= '9') { // most cells of a table of pixels
        add(text[0] - '0');
        return;
    }
    const std::optional<double> value = numberIn(text, decimalComma);
    if (!value) {
        addText(text, decimalComma);
        return;
    }
    const bool spellingMatters = keepsSpelling ? numberText(*value) != text : isDigitCode(text);
    if (spellingMatters) {
        add(cellOfWord(std::string(text), *value));
    } else {
        addNumber(*value);
    }
}

// A cell that is no number as it stands. It may still be one in full-width digits.
void RawColumn::addText(std::string_view text, bool decimalComma) {
    constexpr qsizetype longestWord = 300;
    constexpr std::size_t mostRemembered = 2000;
    const std::string raw(text);
    if (const auto found = m_cellOfText.find(raw); found != m_cellOfText.end()) {
        add(found->second);
        return;
    }
    const QString tidy =
        QString::fromUtf8(text).simplified().left(longestWord).normalized(QString::NormalizationForm_C);
    const std::string withPlainDigits = tidy.normalized(QString::NormalizationForm_KC).toStdString();
    if (const std::optional<double> value = numberIn(withPlainDigits, decimalComma)) {
        addNumber(*value);
    } else {
        addWord(keepsSpelling ? raw : tidy.toStdString());
    }
    if (m_cellOfText.size() < mostRemembered) {
        m_cellOfText[raw] = cell(size() - 1);
    }
}

void RawColumn::addFrom(const RawColumn& other, double value) {
    const int word = wordIn(value);
    add(word < 0 ? value : cellOfWord(other.m_words[word], other.m_wordValues[word]));
}

void RawColumn::append(const RawColumn& other) {
    m_isOfTable = m_isOfTable || other.m_isOfTable;
    for (const int row : other.infiniteRows) {
        infiniteRows.push_back(size() + row);
    }
    for (int row = 0; row < other.size(); ++row) {
        addFrom(other, other.cell(row));
    }
}

void RawColumn::padTo(int count) {
    while (size() < count) {
        add(missingCell());
    }
}

void RawColumn::replaceCells(const std::map<Key, double>& replacements) {
    if (replacements.empty()) {
        return;
    }
    RawColumn replaced;
    for (int row = 0; row < size(); ++row) {
        const auto found = replacements.find(key(row));
        replaced.addFrom(*this, found == replacements.end() ? cell(row) : found->second);
    }
    m_bytes = std::move(replaced.m_bytes);
    m_floats = std::move(replaced.m_floats);
    m_doubles = std::move(replaced.m_doubles);
    m_words = std::move(replaced.m_words);
    m_wordValues = std::move(replaced.m_wordValues);
    m_cellOfWord = std::move(replaced.m_cellOfWord);
    m_cellOfText.clear();
}

void RawColumn::markMissing(const std::optional<std::vector<std::string>>& listed) {
    std::map<Key, double> missing;
    std::set<Key> infinite;
    for (std::size_t index = 0; index < m_words.size(); ++index) {
        const std::string& word = m_words[index];
        const bool isUsuallyMissing = m_isOfTable && meansMissing(word);
        const bool isMissingHere = listed ? std::ranges::count(*listed, word) > 0 : isUsuallyMissing;
        if (isUsuallyMissing && folded(word).contains("inf")) {
            missing[keyOfWord(index)] = missingCell();
            infinite.insert(keyOfWord(index));
        } else if (isMissingHere) {
            missing[keyOfWord(index)] = missingCell();
            missingWords.push_back(word);
        }
    }
    if (listed) {
        for (const std::string& word : *listed) {
            if (const std::optional<double> value = numberIn(word)) {
                missing[std::bit_cast<Key>(*value)] = missingCell();
            }
        }
    }
    if (!infinite.empty()) {
        for (int row = 0; row < size(); ++row) {
            if (infinite.contains(key(row))) {
                infiniteRows.push_back(row);
            }
        }
        std::ranges::sort(infiniteRows);
    }
    replaceCells(missing);
}

void RawColumn::readUnit() {
    // Captures a currency before the number, the number, and a unit after it.
    static const QRegularExpression form(
        R"(^([A-Z]{0,2}\p{Sc}|[A-Z]{3} )? ?([-+−]?[\d.,' ]*\d)( ?[^\d\s.,:-]\S{0,11})?$)");
    constexpr std::size_t mostClassLikeWords = 10; // a few words such as 3B and 4B are more likely classes
    if (keepsSpelling) {
        return;
    }
    const std::size_t mostStrays = 2 + m_words.size() / 10;
    std::size_t strays = 0; // words with no number
    std::vector<double> values = m_wordValues;
    QString commonUnit;
    bool standsApart = false; // as the unit does in 3 kg and in $3
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        const QRegularExpressionMatch parts = form.match(QString::fromStdString(m_words[word]));
        const QString ownUnit = (parts.captured(1) + parts.captured(3)).simplified();
        const std::optional<double> value = numberIn(parts.captured(2).toStdString(), m_hasDecimalComma);
        if (!value) {
            ++strays;
            if (strays > mostStrays) {
                return;
            }
        } else if (!ownUnit.isEmpty()) {
            if (!commonUnit.isEmpty() && ownUnit.compare(commonUnit, Qt::CaseInsensitive) != 0) {
                return;
            }
            commonUnit = ownUnit;
            standsApart = standsApart || parts.hasCaptured(1) || parts.captured(3).startsWith(' ');
            values[word] = *value;
        }
    }
    const bool looksMeasured = standsApart || m_words.size() > mostClassLikeWords;
    if (!commonUnit.isEmpty() && isNumber.value_or(looksMeasured)) {
        m_wordValues = values;
        unit = commonUnit.toStdString();
    }
}

// Many single letters, among which A and a are different classes.
bool RawColumn::isAlphabet() const {
    constexpr std::size_t leastLetters = 13;
    const auto isLetter = [](const std::string& word) { return folded(word).size() == 1; };
    return m_words.size() >= leastLetters && std::ranges::all_of(m_words, isLetter);
}

std::vector<int> RawColumn::wordCounts() const {
    std::vector<int> counts(m_words.size());
    for (int row = 0; row < size(); ++row) {
        if (const int word = wordIn(cell(row)); word >= 0) {
            ++counts[word];
        }
    }
    return counts;
}

std::vector<std::string> RawColumn::mergeSpellings(const std::vector<std::string>& known, bool areTyped) {
    constexpr std::size_t mostWords = 20'000; // more are free text
    if (m_words.empty() || m_words.size() > mostWords || keepsSpelling || isAlphabet()) {
        return {};
    }
    const std::vector<int> counts = wordCounts();
    QHash<QString, std::pair<int, std::string>> bestSpellings; // by the folded word: a count and a spelling
    for (const std::string& word : known) {
        bestSpellings[folded(word)] = {size() + 1, word}; // more than any word can count
    }
    if (areTyped) {
        for (std::size_t index = 0; index < counts.size(); ++index) {
            std::pair<int, std::string>& best = bestSpellings[folded(m_words[index])];
            best = std::max(best, {counts[index], m_words[index]});
        }
    }

    std::map<Key, double> replacements;
    std::vector<std::string> gone;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const std::string word = m_words[index]; // a copy, since the list may grow below
        const std::string best = bestSpellings.value(folded(word)).second;
        if (!best.empty() && best != word && std::ranges::count(known, word) == 0) {
            replacements[keyOfWord(index)] = cellOfWord(best, m_wordValues[index]);
            gone.push_back(word);
        }
    }
    replaceCells(replacements);
    return gone;
}

bool RawColumn::hasWords() const {
    return std::ranges::any_of(m_wordValues, [](double value) { return std::isnan(value); });
}

bool RawColumn::hasCodes() const {
    const auto hasLeadingZeros = [](const std::string& word) { return word.front() == '0' && isDigitCode(word); };
    return unit.empty() && std::ranges::any_of(m_words, hasLeadingZeros);
}

double RawColumn::offsetOf(std::span<const int> rows) const {
    constexpr double narrowRange = 1e-3; // as a share of the numbers' size
    if (m_doubles.empty() && m_words.empty()) {
        return 0; // floats hold every cell exactly
    }
    double low = NAN;
    double high = NAN;
    for (const int row : rows) {
        low = std::fmin(low, exactNumber(row));
        high = std::fmax(high, exactNumber(row));
    }
    return high > low && high - low < narrowRange * std::abs(low) ? low : 0;
}

std::string RawColumn::text(int row) const {
    constexpr int digitsOfAFloat = 7;
    const double value = cell(row);
    if (std::isnan(value)) {
        const int word = wordIn(value);
        return word < 0 ? "" : m_words[word];
    }
    const bool isRoundedFloat = value != std::floor(value) && !m_isOfTable && m_doubles.empty();
    return numberText(isRoundedFloat ? QByteArray::number(value, 'g', digitsOfAFloat).toDouble() : value);
}

} // namespace disenib
