#pragma once

#include "model/data/readers/ReadContext.h"

// What the cells of a column amount to.
namespace disenib {

// The different cells of a column, or of its first rows, counted. It stops past `limit` kinds.
struct Tally {
    explicit Tally(const RawColumn& column, std::size_t limit = 2100);

    struct Entry {
        int row; // one that has it
        int count = 0;
    };
    std::unordered_map<std::uint32_t, Entry> entries; // by key, without missing cells
    int numbers = 0;                                  // cells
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

// Whether a target or an attribute is a number, rather than classes.
bool holdsANumber(const RawColumn& column, bool ofImages);

// Why the column can be neither an input nor an attribute, if so. The text takes the names of such columns.
std::optional<Text> whyUnusable(const RawColumn& column);

// Gives each cell of a column its value, as a Field has them.
class ColumnCoder {
public:
    ColumnCoder(const RawColumn& column, const Field& field);

    [[nodiscard]] float operator()(int row) {
        if (m_isNumber) {
            return m_column->number(row);
        }
        const auto found = m_indexOfKey.find(m_column->key(row));
        return found == m_indexOfKey.end() ? learn(row) : found->second;
    }

private:
    float learn(int row);

    const RawColumn* m_column;
    bool m_isNumber;
    std::map<std::string, float> m_indexOfName;
    std::unordered_map<std::uint32_t, float> m_indexOfKey;
};

// The commonest `limit` texts in these rows, in natural order. A missing cell's is empty, and only counts if
// `withMissing`.
std::vector<std::string> categoriesOf(const RawColumn& column, std::span<const int> rows, std::size_t limit,
                                      bool withMissing);

} // namespace disenib
