#include "model/data/columns/ColumnValues.h"

#include <QRegularExpression>

namespace disenib {
namespace {

constexpr int mostCategories = 1000;

bool isNamedAs(const RawColumn& column, const char* pattern) {
    return column.hasName && QRegularExpression(pattern).match(QString::fromStdString(column.name)).hasMatch();
}

bool isFreeText(const RawColumn& column) {
    if (column.isNumber || isNumericInput(column)) {
        return false;
    }
    const Tally tally(column);
    const bool isMostlyUnique = tally.kinds() > 12 && tally.kinds() > 0.6 * (tally.numbers + tally.words);
    return isMostlyUnique || tally.kinds() > mostCategories;
}

} // namespace

bool holdsDates(const RawColumn& column) {
    static const QRegularExpression date(
        R"(^(\d{2,4} ?年 ?\d\d? ?月|\d\d? ?月 ?\d\d? ?[日号]|\d{4}[-/.]\d\d?([-/.]\d\d?|$)|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d(:\d\d|$)|(\d\d?[ -][A-Z][a-z]{2,8}|[A-Z][a-z]{2,8} \d\d?),?[ -]\d{2,4}))");
    const auto first = std::span(column.words()).first(std::min<std::size_t>(column.words().size(), 20));
    return 2 * std::ranges::count_if(
                   first, [](const std::string& word) { return date.match(QString::fromStdString(word)).hasMatch(); }) >
           std::ssize(first);
}

Tally::Tally(const RawColumn& column) {
    for (int row = 0; row < column.size(); ++row) {
        if (column.isMissing(row)) {
            continue;
        }
        ++entries.try_emplace(column.key(row), Entry{row}).first->second.count;
        const double value = column.exactNumber(row);
        ++(std::isnan(value) ? words : numbers);
        low = std::fmin(low, value);
        high = std::fmax(high, value);
        isWhole = isWhole && !(value > std::floor(value));
    }
    for (const auto& [key, entry] : entries) {
        fewest = most == 0 ? entry.count : std::min(fewest, entry.count);
        most = std::max(most, entry.count);
    }
}

bool looksLikeLabels(const RawColumn& column) {
    // A corner pixel is nearly always the ground, or else takes many values.
    const Tally tally(column);
    const int rows = tally.numbers + tally.words;
    return tally.isWhole &&
           (2 * tally.words > rows || (tally.kinds() <= maxClasses && tally.most <= 0.9 * rows &&
                                       (tally.high - tally.low < 2 * tally.kinds() || 4 * tally.kinds() <= rows)));
}

bool isNumericInput(const RawColumn& column) {
    return column.isNumber ? *column.isNumber
                           : !column.hasCodes() && (!column.hasWords() || Tally(column).holdsNumbers());
}

bool holdsANumber(const RawColumn& column, bool ofImages) {
    if (column.isNumber || column.hasCodes()) {
        return column.isNumber.value_or(false);
    }
    const Tally tally(column);
    if (tally.numbers == 0 || !tally.holdsNumbers() || !tally.isWhole || !column.unit.empty()) {
        return tally.numbers > 0 && tally.holdsNumbers() && tally.kinds() > 2;
    }
    // Classes are numbered without gaps, and are about equally common. Ages and counts thin out.
    const bool isNumbered = tally.low >= -1 && tally.low <= 1 && tally.high - tally.low < 1.1 * tally.kinds();
    const bool isEven = 4 * tally.fewest >= tally.most && tally.fewest > 1;
    if (tally.kinds() > maxClasses) {
        return !isNumbered || !isEven || tally.kinds() > mostCategories;
    }
    return tally.kinds() > 20 && !isEven && !(isNumbered && ofImages) &&
           !isNamedAs(column, "(?i)^(labels?|class(es)?|category)$|(^|[ _])(id|code)$");
}

std::string typeOf(const RawColumn& column) {
    if (const bool isDate = !column.isNumber && column.hasWords() && holdsDates(column);
        isDate || (column.hasWords() && isFreeText(column))) {
        return isDate ? "date" : "text";
    }
    const bool isNumber = column.role == Role::Target || column.role == Role::Attribute ? holdsANumber(column, false)
                                                                                        : isNumericInput(column);
    return isNumber ? "number" : "category";
}

std::optional<Text> whyUnusable(const RawColumn& column) {
    if (column.isPartOfList() || column.isNumber) {
        return std::nullopt;
    }
    if (column.isMissing(0) && Tally(column).kinds() == 0) {
        return translatable("Data", "Left out as empty: %1.");
    }
    if (column.hasWords() && holdsDates(column)) {
        return translatable("Data", "Left out as dates or times: %1.");
    }
    return isFreeText(column)
               ? std::optional(translatable("Data", "Left out as free text, or for having too many values: %1."))
               : std::nullopt;
}

ColumnCoder::ColumnCoder(const RawColumn& column, const Field& field)
    : m_column(&column), m_isNumber(field.isNumber()), m_offset(field.offset) {
    for (const std::string& name : field.categories) {
        m_indexOfName.emplace(name, static_cast<float>(m_indexOfName.size()));
    }
}

float ColumnCoder::learn(int row) {
    std::string name = m_column->text(row);
    if (!m_indexOfName.contains(name) && name.ends_with('.')) {
        name.pop_back();
    }
    if (!m_indexOfName.contains(name) && !std::isnan(m_column->exactNumber(row))) { // 07 is the category 7
        name = numberText(m_column->exactNumber(row));
    }
    const auto found = m_indexOfName.find(name);
    return m_indexOfKey[m_column->key(row)] = found == m_indexOfName.end() ? NAN : found->second;
}

std::vector<int> allRowsOf(const RawColumn& column) {
    std::vector<int> rows(column.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::vector<float> valuesAt(const RawColumn& column, const Field& field, std::span<const int> rows) {
    std::vector<float> values(rows.size());
    std::ranges::transform(rows, values.begin(), ColumnCoder(column, field));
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
            ++entries.try_emplace(column.key(row), Tally::Entry{row}).first->second.count;
        }
    }
    std::map<std::string, int> counts;
    for (const auto& [key, entry] : entries) {
        counts[column.text(entry.row)] += entry.count;
    }
    std::vector<std::string> names;
    for (const auto& [name, count] : counts) {
        if (!name.ends_with('.') || name.size() == 1 ||
            !counts.contains(name.substr(0, name.size() - 1))) { // some files end each row with one
            names.push_back(name);
        }
    }
    if (names.size() > limit) {
        std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) { return counts[name]; });
    }
    names.resize(std::min(names.size(), limit));
    sortNaturally(names);
    return names;
}

} // namespace disenib
