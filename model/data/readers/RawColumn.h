#pragma once

#include "model/core/Samples.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace disenib {

// The cells of one column as a file has them: each a number, a word, or missing. Small whole numbers take a byte each,
// and all else four.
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
    bool isNumber = false;        // whatever its values look like
    std::size_t mostWords = 2000; // any further ones count as one
    std::string absentFrom;       // a file that lacks it, and so gave it missing cells

    void addNumber(double value); // NaN is missing
    void addWord(std::string_view word);

    // A table's cell, which may be any of the three.
    void addCell(std::string_view cell, bool decimalComma);
    void append(const RawColumn& other);
    void padTo(int count); // with missing cells

    [[nodiscard]] int size() const { return static_cast<int>(m_bytes.size() + m_values.size()); }
    [[nodiscard]] std::size_t bytesHeld() const { return m_bytes.size() + sizeof(float) * m_values.size(); }
    [[nodiscard]] bool isPartOfList() const { return name != group; }
    [[nodiscard]] bool holdsBytes() const { return m_values.empty(); }
    [[nodiscard]] bool hasWords() const {
        return std::ranges::any_of(m_wordValues, [](float value) { return std::isnan(value); });
    }
    [[nodiscard]] bool hasTooManyWords() const { return m_words.size() > mostWords; }
    [[nodiscard]] const std::vector<std::string>& words() const { return m_words; }

    // Equal cells have equal keys.
    [[nodiscard]] std::uint32_t key(int row) const { return std::bit_cast<std::uint32_t>(cell(row)); }

    // NaN for a word or a missing cell.
    [[nodiscard]] float number(int row) const {
        const float value = cell(row);
        return std::isnan(value) && wordIn(value) >= 0 ? m_wordValues[wordIn(value)] : value;
    }

    [[nodiscard]] bool isMissing(int row) const { return key(row) == missingKey; }
    [[nodiscard]] std::string text(int row) const; // empty if it is missing

private:
    // A word is a NaN whose spare bits count it from 1.
    static constexpr std::uint32_t missingKey = 0x7fc00000U;
    static int wordIn(float value) { return static_cast<int>(std::bit_cast<std::uint32_t>(value) - missingKey) - 1; }

    [[nodiscard]] float cell(int row) const { return holdsBytes() ? static_cast<float>(m_bytes[row]) : m_values[row]; }
    void add(float value);
    float intern(const std::string& word, float value);

    std::vector<std::uint8_t> m_bytes; // until a cell does not fit
    std::vector<float> m_values;
    std::vector<std::string> m_words;
    std::vector<float> m_wordValues; // a whole number that a float cannot hold is a word with a value
    std::unordered_map<std::string, float> m_cellOfWord;
    std::unordered_map<std::string, float> m_cellOfText; // before it was tidied
};

// Also with groups of thousands, a currency sign or a per cent sign.
std::optional<double> numberIn(std::string_view cell, bool decimalComma = false);

// As pandas, R and spreadsheets write a missing value.
bool meansMissing(std::string_view cell);

} // namespace disenib
