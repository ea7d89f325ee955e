#pragma once

#include "model/core/Samples.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <optional>
#include <unordered_map>

namespace disenib {

// The cells of one column as a file has them: each a number, a word, or missing. They are held as bytes, floats or
// doubles, whichever is the smallest that loses nothing.
class RawColumn {
public:
    RawColumn(std::string title = {}, Role use = Role::Attribute)
        : name(title), group(std::move(title)), role(use), isUsualTarget(use == Role::Target) {}

    std::string name;
    std::string group; // what the user calls it: its name, or that of the list or array that it is part of
    Role role;
    bool isUsualTarget;           // so the class names that come with the files are its own
    int place = 0;                // from 1, in the table that numbers refer to
    bool hasName = true;          // and is not named by its number
    bool isChosen = false;        // by the user, so no rule changes its role
    std::optional<bool> isNumber; // whatever its values look like
    bool keepsSpelling = false;   // of its numbers, as an identifier must
    std::string absentFrom;       // a file that lacks it, and so gave it missing cells

    std::vector<std::string> missingWords; // those that markMissing() met
    std::string unit;                      // that readUnit() found
    std::vector<int> infiniteRows;         // in order. Their cells are missing.

    void addNumber(double value); // NaN is missing
    void addWord(std::string_view word);

    // A table's cell, which may be any of the three.
    void addCell(std::string_view cell, bool decimalComma);
    void append(const RawColumn& other);
    void padTo(int count); // with missing cells

    // Makes the listed cells missing. With no list, those of a table that meansMissing().
    void markMissing(const std::optional<std::vector<std::string>>& listed);

    // Gives cells such as "4.5 mm" their value, if all are written with one unit.
    void readUnit();
    // Makes one value of words that differ only in case or spacing: the one in `known`, or else the commonest. Words
    // that no one typed take only a spelling in `known`. It returns the spellings that are gone.
    std::vector<std::string> mergeSpellings(const std::vector<std::string>& known, bool areTyped);

    // As 00731 is. No measurement is written like that.
    [[nodiscard]] bool hasCodes() const;
    [[nodiscard]] int size() const { return static_cast<int>(m_bytes.size() + m_floats.size() + m_doubles.size()); }
    // As training will hold its numbers.
    [[nodiscard]] std::size_t bytesHeld() const { return size() * (holdsBytes() ? 1 : sizeof(float)) + m_wordBytes; }
    [[nodiscard]] bool isPartOfList() const { return name != group; }
    [[nodiscard]] bool holdsBytes() const { return m_floats.empty() && m_doubles.empty(); }
    [[nodiscard]] bool hasWords() const {
        return std::ranges::any_of(m_wordValues, [](double value) { return std::isnan(value); });
    }
    [[nodiscard]] const std::vector<std::string>& words() const { return m_words; }

    // Equal cells have equal keys.
    using Key = std::uint64_t;
    [[nodiscard]] Key key(int row) const { return std::bit_cast<Key>(cell(row)); }

    // Both are NaN for a word or a missing cell.
    [[nodiscard]] double exactNumber(int row) const {
        const double value = cell(row);
        return std::isnan(value) && wordIn(value) >= 0 ? m_wordValues[wordIn(value)] : value;
    }
    [[nodiscard]] float number(int row) const {
        return m_isOfTable && !m_doubles.empty() ? keepingItsPixel(exactNumber(row))
                                                 : static_cast<float>(exactNumber(row));
    }

    // What to take off these rows' numbers, so that a float keeps the digits in which they differ. It is usually 0.
    [[nodiscard]] double offsetOf(std::span<const int> rows) const;

    [[nodiscard]] bool isMissing(int row) const { return key(row) == missingKey; }
    [[nodiscard]] std::string text(int row) const; // empty if it is missing

private:
    // A word is a NaN that counts it from 1, in the spare bits that a float has too.
    static constexpr Key missingKey = 0x7ff8000000000000ULL;
    static constexpr unsigned wordShift = 29;
    static int wordIn(double value) {
        return static_cast<int>((std::bit_cast<Key>(value) - missingKey) >> wordShift) - 1;
    }
    static double cellOfWord(std::size_t number) {
        return std::bit_cast<double>(missingKey + (Key{number} << wordShift));
    }
    static float keepingItsPixel(double value);

    [[nodiscard]] double cell(int row) const {
        return !m_doubles.empty() ? m_doubles[row]
               : m_floats.empty() ? static_cast<float>(m_bytes[row])
                                  : m_floats[row];
    }
    void add(double value);
    void rewrite(const std::map<Key, double>& replacements); // and forgets the words that are no longer used
    void addFrom(const RawColumn& other, double value);      // one of its cells
    double intern(const std::string& word, double value);

    std::vector<std::uint8_t> m_bytes; // only one of these three is in use
    std::vector<float> m_floats;
    std::vector<double> m_doubles;
    std::vector<std::string> m_words;
    std::vector<double> m_wordValues; // a number whose spelling matters, such as 00731, is a word with a value
    std::size_t m_wordBytes = 0;
    bool m_isOfTable = false;
    bool m_hasDecimalComma = false;
    std::unordered_map<std::string, double> m_cellOfWord;
    std::unordered_map<std::string, double> m_cellOfText; // before it was tidied
};

// Also with groups of thousands, a currency sign or a per cent sign.
std::optional<double> numberIn(std::string_view cell, bool decimalComma = false);

// Without case or spaces, for comparing.
QString folded(const std::string& text);
// As pandas, R and spreadsheets write a missing value.
bool meansMissing(std::string_view cell);

} // namespace disenib
