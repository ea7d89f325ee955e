#pragma once

#include "model/data/columns/RawColumn.h"

// What the cells of a whole column amount to: its type, its categories and its values.
namespace disenib {

// The different cells of a column, counted.
struct Tally {
    explicit Tally(const RawColumn& column);

    struct Entry {
        int row; // one that has this cell
        int count = 0;
    };
    std::unordered_map<RawColumn::Key, Entry> entries; // without missing cells
    int numbers = 0;                                   // how many cells are numbers
    int words = 0;
    int fewest = 0; // the count of the rarest cell
    int most = 0;   // and of the commonest
    double low = INFINITY;
    double high = -INFINITY;
    bool isWhole = true;

    [[nodiscard]] int kinds() const { return static_cast<int>(entries.size()); }
    [[nodiscard]] int filled() const { return numbers + words; }
    // It may have a few words among many different numbers, since those are slips or stand for missing cells.
    [[nodiscard]] bool holdsNumbers() const;
    // As names and serial numbers are.
    [[nodiscard]] bool isMostlyUnique() const;
};

bool looksLikeLabels(const RawColumn& column);

// Whether an input is a number, rather than a category.
bool isNumericInput(const RawColumn& column);

// Whether a target or an attribute is a number, rather than classes.
bool holdsANumber(const RawColumn& column, bool describesImages);

bool holdsDates(const RawColumn& column);

// Whether it has text that could not be decoded.
bool isUndecoded(const std::string& text);
Error notUnicodeError(const RawColumn& column, const QString& path);

// The ColumnReport::type of the column in that role.
std::string typeOf(const RawColumn& column, Role role);

// Why the column can be neither an input nor an attribute, if so. The text takes the names of such columns.
std::optional<Text> whyUnusable(const RawColumn& column);

// Gives each cell of a column its value, as a Field has them.
class ColumnCoder {
public:
    ColumnCoder(const RawColumn& column, const Field& field);

    [[nodiscard]] float valueAt(int row) {
        if (m_isNumber) {
            return m_offset == 0 ? m_column->number(row) : static_cast<float>(m_column->exactNumber(row) - m_offset);
        }
        const auto found = m_indexOfKey.find(m_column->key(row));
        return found == m_indexOfKey.end() ? findCategory(row) : found->second;
    }

private:
    float findCategory(int row);

    const RawColumn* m_column;
    bool m_isNumber;
    double m_offset;
    std::map<std::string, float> m_indexOfName;
    std::unordered_map<RawColumn::Key, float> m_indexOfKey; // of the cells that have been met
};

std::vector<int> allRowsOf(const RawColumn& column);

std::vector<float> valuesAt(const RawColumn& column, const Field& field, std::span<const int> rows);

// The scale of the numbers in these rows.
Field numberFieldOf(const RawColumn& column, std::span<const int> rows, bool mayBeLogarithmic);

// The commonest `limit` texts in these rows, in natural order. A missing cell's text is empty, and counts only if
// `withMissing`.
std::vector<std::string> categoriesOf(const RawColumn& column, std::span<const int> rows, std::size_t limit,
                                      bool withMissing);

} // namespace disenib
