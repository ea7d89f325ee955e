#pragma once

#include "model/data/formats/ParsedData.h"

// What the cells of a column amount to.
namespace disenib {

// The different cells of a column, counted.
struct Tally {
    explicit Tally(const RawColumn& column);

    struct Entry {
        int row; // one that has it
        int count = 0;
    };
    std::unordered_map<RawColumn::Key, Entry> entries; // by key, without missing cells
    int numbers = 0;                                   // cells
    int words = 0;
    int fewest = 0; // cells of one kind
    int most = 0;
    double low = INFINITY;
    double high = -INFINITY;
    bool isWhole = true;

    [[nodiscard]] int kinds() const { return static_cast<int>(entries.size()); }

    // A few words among many different numbers are slips, or stand for missing cells.
    [[nodiscard]] bool holdsNumbers() const { return words == 0 || (numbers > 2 * words && kinds() > 20); }
};

bool looksLikeLabels(const RawColumn& column);
// Whether an input is a number, rather than a category.
bool isNumericInput(const RawColumn& column);

// Whether a target or an attribute is a number, rather than classes.
bool holdsANumber(const RawColumn& column, bool ofImages);

bool holdsDates(const RawColumn& column);

// As ColumnReport::type.
std::string typeOf(const RawColumn& column);

// Why the column can be neither an input nor an attribute, if so. The text takes the names of such columns.
std::optional<Text> whyUnusable(const RawColumn& column);

// Gives each cell of a column its value, as a Field has them.
class ColumnCoder {
public:
    ColumnCoder(const RawColumn& column, const Field& field);

    [[nodiscard]] float operator()(int row) {
        if (m_isNumber) {
            return m_offset == 0 ? m_column->number(row) : static_cast<float>(m_column->exactNumber(row) - m_offset);
        }
        const auto found = m_indexOfKey.find(m_column->key(row));
        return found == m_indexOfKey.end() ? learn(row) : found->second;
    }

private:
    float learn(int row);

    const RawColumn* m_column;
    bool m_isNumber;
    double m_offset;
    std::map<std::string, float> m_indexOfName;
    std::unordered_map<RawColumn::Key, float> m_indexOfKey;
};

std::vector<int> allRowsOf(const RawColumn& column);

// The scale of the numbers in these rows.
Field numberFieldOf(const RawColumn& column, std::span<const int> rows, bool mayBeLogarithmic);

std::vector<float> valuesAt(const RawColumn& column, const Field& field, std::span<const int> rows);

// The commonest `limit` texts in these rows, in natural order. A missing cell's is empty, and only counts if
// `withMissing`.
std::vector<std::string> categoriesOf(const RawColumn& column, std::span<const int> rows, std::size_t limit,
                                      bool withMissing);

} // namespace disenib
