#pragma once

#include "model/core/Samples.h"

#include <bit>
#include <cmath>
#include <map>
#include <optional>
#include <unordered_map>

// One column of cells, as the files have it.
namespace disenib {

// Each cell is a number, a word, or missing. The cells are held as bytes, floats or doubles, whichever is the smallest
// that loses nothing.
class RawColumn {
public:
    explicit RawColumn(std::string title = {}, Role role = Role::Attribute)
        : name(title), group(std::move(title)), usualRole(role) {}

    std::string name;
    std::string group;            // what the user calls it: its name, or that of the list or array that it is part of
    Role usualRole;               // as the format suggests. The schema has the role that it gets.
    bool hasFixedRole = false;    // so no guess changes it
    int place = 0;                // from 1, in the table that column numbers refer to
    bool hasName = true;          // false where it is named by its number
    std::optional<bool> isNumber; // where the format, the user or a run says so, whatever its cells look like
    bool keepsSpelling = false;   // of its numbers, as an identifier must
    std::string absentFrom;       // a file that lacks it, and so gave it missing cells

    std::vector<std::string> missingWords; // those that markMissing() met
    std::string unit;                      // that readUnit() found
    std::vector<int> infiniteRows;         // in order. Their cells are missing.

    void addNumber(double value);        // NaN is missing
    void addWord(std::string_view word); // an empty one is missing
    // The text of a table's cell, which may be any of the three.
    void addCell(std::string_view text, bool decimalComma);
    void append(const RawColumn& other);
    void padTo(int count); // with missing cells

    // Makes the listed cells missing. With no list, it takes those of a table for which meansMissing() holds.
    void markMissing(const std::optional<std::vector<std::string>>& listed);

    // Gives cells such as "4.5 mm" their value, if all are written with one unit.
    void readUnit();

    // Makes one value of words that differ only in case or spacing, and returns the spellings that are gone. The one
    // in `known` wins. Where there is none and people typed the words, the commonest wins.
    std::vector<std::string> mergeSpellings(const std::vector<std::string>& known, bool areTyped);

    [[nodiscard]] int size() const { return static_cast<int>(m_bytes.size() + m_floats.size() + m_doubles.size()); }
    // With its numbers as training will hold them.
    [[nodiscard]] std::size_t bytesHeld() const { return size() * (holdsBytes() ? 1 : sizeof(float)) + m_wordBytes; }
    [[nodiscard]] bool isPartOfList() const { return name != group; }
    [[nodiscard]] bool holdsBytes() const { return m_floats.empty() && m_doubles.empty(); }
    // Whether it has a word with no value as a number.
    [[nodiscard]] bool hasWords() const;
    // Whether it has a cell such as 00731. No measurement is written like that.
    [[nodiscard]] bool hasCodes() const;
    [[nodiscard]] const std::vector<std::string>& words() const { return m_words; }

    // Equal cells have equal keys.
    using Key = std::uint64_t;
    [[nodiscard]] Key key(int row) const { return std::bit_cast<Key>(cell(row)); }
    [[nodiscard]] bool isMissing(int row) const { return key(row) == missingKey; }
    [[nodiscard]] std::string text(int row) const; // empty if the cell is missing

    // Both are NaN for a word or a missing cell.
    [[nodiscard]] double exactNumber(int row) const {
        const double value = cell(row);
        const int word = wordIn(value);
        return word >= 0 ? m_wordValues[word] : value;
    }
    [[nodiscard]] float number(int row) const {
        if (m_isOfTable && !m_doubles.empty()) {
            return floatWithSamePixel(exactNumber(row));
        }
        return static_cast<float>(exactNumber(row));
    }

    // What to take off these rows' numbers, so that a float keeps the digits in which they differ. It is usually 0.
    [[nodiscard]] double offsetOf(std::span<const int> rows) const;

private:
    // A missing cell is the plain NaN. A word is a NaN with the word's index plus 1 in the spare bits, and these are
    // high enough to survive in a float.
    static constexpr Key missingKey = 0x7ff8000000000000ULL;
    static constexpr unsigned wordShift = 29;
    static double missingCell() { return std::bit_cast<double>(missingKey); }
    static Key keyOfWord(std::size_t index) { return missingKey + (Key{index + 1} << wordShift); }
    // The word's index, or -1 for a number or a missing cell.
    static int wordIn(double value) {
        if (!std::isnan(value)) {
            return -1;
        }
        return static_cast<int>((std::bit_cast<Key>(value) - missingKey) >> wordShift) - 1;
    }
    static float floatWithSamePixel(double value);

    [[nodiscard]] double cell(int row) const {
        if (!m_doubles.empty()) {
            return m_doubles[row];
        }
        if (!m_floats.empty()) {
            return m_floats[row];
        }
        return m_bytes[row];
    }
    [[nodiscard]] std::vector<int> wordCounts() const;
    [[nodiscard]] bool isAlphabet() const;

    void add(double value);
    void addFrom(const RawColumn& other, double value); // a cell of `other`
    void addText(std::string_view text, bool decimalComma);
    double cellOfWord(const std::string& word, double value);     // it adds the word if that is new
    void replaceCells(const std::map<Key, double>& replacements); // and forgets the words that are no longer used

    std::vector<std::uint8_t> m_bytes; // only one of these three is in use
    std::vector<float> m_floats;
    std::vector<double> m_doubles;
    std::vector<std::string> m_words;
    std::vector<double> m_wordValues; // a number whose spelling matters, such as 00731, is a word with a value
    std::size_t m_wordBytes = 0;
    bool m_isOfTable = false;
    bool m_hasDecimalComma = false;
    std::unordered_map<std::string, double> m_cellOfWord;
    std::unordered_map<std::string, double> m_cellOfText; // spares tidying the same text again
};

using RawColumns = std::vector<const RawColumn*>;

// "embedding[3]" for item 3 of the list "embedding".
std::string nameOfItem(const std::string& list, std::int64_t index);

} // namespace disenib
