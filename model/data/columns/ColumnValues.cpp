#include "model/data/columns/ColumnValues.h"

#include "model/data/Names.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

// The rules that tell a column's type from its cells, and the coding of cells as values.
namespace disenib {
namespace {

constexpr int mostCategories = 1000; // more different cells are free text, or a number
constexpr int mostPlainClasses = 20; // up to so many different whole numbers are always classes

bool isFreeText(const RawColumn& column) {
    if (column.isNumber.has_value() || isNumericInput(column)) {
        return false;
    }
    return Tally(column).isMostlyUnique();
}

bool isNamedAsClasses(const RawColumn& column) {
    static const QRegularExpression name("(?i)^(labels?|class(es)?|category)$|(^|[ _])(id|code)$");
    return column.hasName && name.match(QString::fromStdString(column.name)).hasMatch();
}

// Classes are numbered without gaps, and are about equally common. Ages and counts thin out.
bool areWholeNumbersMeasured(const RawColumn& column, const Tally& tally, bool describesImages) {
    constexpr double widestNumbering = 1.1; // the range over the count of different numbers
    constexpr int mostImbalance = 4;        // the commonest class over the rarest
    const bool isNumbered =
        tally.low >= -1 && tally.low <= 1 && tally.high - tally.low < widestNumbering * tally.kinds();
    const bool isEven = mostImbalance * tally.fewest >= tally.most && tally.fewest > 1;
    if (tally.kinds() > maxClasses) {
        return !isNumbered || !isEven || tally.kinds() > mostCategories;
    }
    if (tally.kinds() <= mostPlainClasses || isEven || (isNumbered && describesImages)) {
        return false;
    }
    return !isNamedAsClasses(column);
}

} // namespace

Tally::Tally(const RawColumn& column) {
    for (int row = 0; row < column.size(); ++row) {
        if (column.isMissing(row)) {
            continue;
        }
        Entry& entry = entries.try_emplace(column.key(row), Entry{row}).first->second;
        ++entry.count;
        const double value = column.exactNumber(row);
        if (std::isnan(value)) {
            ++words;
            continue;
        }
        ++numbers;
        low = std::min(low, value);
        high = std::max(high, value);
        isWhole = isWhole && value == std::floor(value);
    }
    for (const auto& [key, entry] : entries) {
        fewest = most == 0 ? entry.count : std::min(fewest, entry.count);
        most = std::max(most, entry.count);
    }
}

bool Tally::holdsNumbers() const {
    return words == 0 || (numbers > 2 * words && kinds() > mostPlainClasses);
}

bool Tally::isMostlyUnique() const {
    constexpr int leastKinds = 13;
    constexpr double leastUniqueShare = 0.6;
    return (kinds() >= leastKinds && kinds() > leastUniqueShare * filled()) || kinds() > mostCategories;
}

// The numbers must differ from a corner pixel, which is nearly always the ground or else takes many values.
bool looksLikeLabels(const RawColumn& column) {
    constexpr double largestClassShare = 0.9;
    constexpr int leastRowsInAClass = 4; // on average
    const Tally tally(column);
    if (!tally.isWhole) {
        return false;
    }
    if (2 * tally.words > tally.filled()) {
        return true;
    }
    const bool hasFewGaps = tally.high - tally.low < 2 * tally.kinds();
    const bool repeats = leastRowsInAClass * tally.kinds() <= tally.filled();
    return tally.kinds() <= maxClasses && tally.most <= largestClassShare * tally.filled() && (hasFewGaps || repeats);
}

bool isNumericInput(const RawColumn& column) {
    if (column.isNumber) {
        return *column.isNumber;
    }
    return !column.hasCodes() && (!column.hasWords() || Tally(column).holdsNumbers());
}

bool holdsANumber(const RawColumn& column, bool describesImages) {
    if (column.isNumber) {
        return *column.isNumber;
    }
    if (column.hasCodes()) {
        return false;
    }
    const Tally tally(column);
    if (tally.numbers == 0 || !tally.holdsNumbers()) {
        return false;
    }
    if (!tally.isWhole || !column.unit.empty()) {
        return tally.kinds() > 2;
    }
    return areWholeNumbersMeasured(column, tally, describesImages);
}

bool holdsDates(const RawColumn& column) {
    constexpr std::size_t mostCheckedWords = 20;
    static const QRegularExpression date(
        R"(^(\d{2,4} ?年 ?\d\d? ?月)"                                          // 2025年1月
        R"(|\d\d? ?月 ?\d\d? ?[日号])"                                         // 1月31日
        R"(|\d{4}[-/.]\d\d?([-/.]\d\d?|$))"                                    // 2025-01-31
        R"(|\d\d?[-/.]\d\d?[-/.]\d{2,4})"                                      // 31/01/2025
        R"(|\d\d?:\d\d(:\d\d|$))"                                              // 12:30
        R"(|(\d\d?[ -][A-Z][a-z]{2,8}|[A-Z][a-z]{2,8} \d\d?),?[ -]\d{2,4}))"); // 31 Jan 2025
    const std::size_t checked = std::min(column.words().size(), mostCheckedWords);
    std::size_t dates = 0;
    for (std::size_t index = 0; index < checked; ++index) {
        if (date.match(QString::fromStdString(column.words()[index])).hasMatch()) {
            ++dates;
        }
    }
    return 2 * dates > checked;
}

bool isUndecoded(const std::string& text) {
    return text.find("\ufffd") != std::string::npos;
}

Error notUnicodeError(const RawColumn& column, const QString& path) {
    return Error(translatable("Data",
                              "Column %1 of \"%2\" is not UTF-8 text. Save the file as CSV UTF-8, or convert it from "
                              "its encoding, such as GBK or CP1252: iconv -f GBK -t UTF-8 old.csv > new.csv")
                     .arg(column.place)
                     .arg(path));
}

std::string typeOf(const RawColumn& column, Role role) {
    if (column.hasWords() && !column.isNumber.has_value() && holdsDates(column)) {
        return "date";
    }
    if (column.hasWords() && isFreeText(column)) {
        return "text";
    }
    const bool isPredicted = role == Role::Target || role == Role::Attribute;
    const bool isNumber = isPredicted ? holdsANumber(column, false) : isNumericInput(column);
    return isNumber ? "number" : "category";
}

std::optional<Text> whyUnusable(const RawColumn& column) {
    if (column.isPartOfList() || column.isNumber.has_value()) {
        return std::nullopt;
    }
    if (column.isMissing(0) && Tally(column).kinds() == 0) {
        return translatable("Data", "Left out as empty: %1.");
    }
    if (column.hasWords() && holdsDates(column)) {
        return translatable("Data", "Left out as dates or times: %1.");
    }
    if (isFreeText(column)) {
        return translatable("Data", "Left out as free text, or for having too many values: %1.");
    }
    return std::nullopt;
}

ColumnCoder::ColumnCoder(const RawColumn& column, const Field& field)
    : m_column(&column), m_isNumber(field.isNumber()), m_offset(field.offset) {
    for (const std::string& name : field.categories) {
        m_indexOfName.emplace(name, static_cast<float>(m_indexOfName.size()));
    }
}

float ColumnCoder::findCategory(int row) {
    std::string name = m_column->text(row);
    if (!m_indexOfName.contains(name) && name.ends_with('.')) { // some files end each row with a full stop
        name.pop_back();
    }
    if (!m_indexOfName.contains(name) && !std::isnan(m_column->exactNumber(row))) { // 07 is the category 7
        name = numberText(m_column->exactNumber(row));
    }
    const auto found = m_indexOfName.find(name);
    const float index = found == m_indexOfName.end() ? NAN : found->second;
    m_indexOfKey[m_column->key(row)] = index;
    return index;
}

std::vector<int> allRowsOf(const RawColumn& column) {
    std::vector<int> rows(column.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::vector<float> valuesAt(const RawColumn& column, const Field& field, std::span<const int> rows) {
    ColumnCoder coder(column, field);
    std::vector<float> values;
    values.reserve(rows.size());
    for (const int row : rows) {
        values.push_back(coder.valueAt(row));
    }
    return values;
}

Field numberFieldOf(const RawColumn& column, std::span<const int> rows, bool mayBeLogarithmic) {
    const double offset = column.offsetOf(rows);
    Field field = numberField(column.name, valuesAt(column, {.offset = offset}, rows), mayBeLogarithmic);
    field.offset = offset;
    field.unit = column.unit;
    return field;
}

std::vector<std::string> categoriesOf(const RawColumn& column, std::span<const int> rows, std::size_t limit,
                                      bool withMissing) {
    std::unordered_map<RawColumn::Key, Tally::Entry> entries;
    for (const int row : rows) {
        if (withMissing || !column.isMissing(row)) {
            Tally::Entry& entry = entries.try_emplace(column.key(row), Tally::Entry{row}).first->second;
            ++entry.count;
        }
    }
    std::map<std::string, int> counts;
    for (const auto& [key, entry] : entries) {
        counts[column.text(entry.row)] += entry.count;
    }
    std::vector<std::string> names;
    for (const auto& [name, count] : counts) {
        // Some files end each row with a full stop.
        const bool repeatsAnother =
            name.size() > 1 && name.ends_with('.') && counts.contains(name.substr(0, name.size() - 1));
        if (!repeatsAnother) {
            names.push_back(name);
        }
    }
    if (names.size() > limit) {
        std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) { return counts[name]; });
        names.resize(limit);
    }
    sortNaturally(names);
    return names;
}

} // namespace disenib
