#include "model/data/formats/text/TableLayout.h"

#include "model/data/Limits.h"
#include "model/data/Names.h"
#include "model/data/columns/CellText.h"
#include "model/data/formats/ByteStream.h"
#include "model/data/formats/text/CsvRows.h"

#include <QRegularExpression>

// Finds a table's delimiter, header, decimal mark and lists.
namespace disenib {
namespace {

constexpr std::size_t bracketReach = 8; // a list's bracket may follow a word, as in array([1, 2], dtype=float32)

struct SampledRow {
    int number;
    std::vector<std::string> cells;

    [[nodiscard]] std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
    [[nodiscard]] std::ptrdiff_t width() const { return std::ssize(cells); }
    [[nodiscard]] std::ptrdiff_t filledCount() const { return width() - std::ranges::count(cells, ""); }
    [[nodiscard]] std::ptrdiff_t numberCount() const {
        return std::ranges::count_if(cells, [](const std::string& cell) { return numberIn(cell).has_value(); });
    }
};

using SampledRows = std::span<const SampledRow>;

// A wide table gives fewer than `mostRows`.
std::vector<SampledRow> sampleRows(const QString& path, CsvDialect dialect, std::size_t mostRows) {
    constexpr std::size_t enoughCells = 20'000;
    constexpr std::size_t leastRows = 12;
    std::vector<SampledRow> rows;
    std::size_t cellCount = 0;
    forEachRow(path, dialect, ignoreProgress, [&](const CsvRow& row) {
        rows.push_back({row.number, {row.cells.begin(), row.cells.end()}});
        cellCount += row.cells.size();
        return rows.size() < mostRows && (cellCount < enoughCells || rows.size() < leastRows);
    });
    return rows;
}

struct CommonestWidth {
    std::ptrdiff_t width = 0;
    int rowCount = 0;
};

// Of equally common widths, the largest.
CommonestWidth commonestWidthOf(SampledRows rows) {
    std::map<std::ptrdiff_t, int> counts;
    for (const SampledRow& row : rows) {
        ++counts[row.width()];
    }
    CommonestWidth commonest;
    for (const auto& [width, count] : counts) {
        if (count >= commonest.rowCount) {
            commonest = {width, count};
        }
    }
    return commonest;
}

// How many of the first rows `delimiter` cuts into equally many cells. It is 0 unless that is most of them.
int rowsCutAlikeBy(char delimiter, const QString& path) {
    constexpr std::size_t checkedRows = 40;
    const std::vector<SampledRow> rows = sampleRows(path, {delimiter}, checkedRows);
    const CommonestWidth commonest = commonestWidthOf(rows);
    return commonest.width > 1 && 2 * commonest.rowCount > std::ssize(rows) ? commonest.rowCount : 0;
}

// Commas come after tabs and semicolons, beside which they are decimal commas. Spaces serve only if nothing else does.
std::optional<char> findDelimiter(const QString& path, const TableHints& hints) {
    if (hints.describesOtherRows && path.endsWith(".tsv")) {
        return '\t';
    }
    std::optional<char> best;
    int mostRows = 0;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        const int rows = rowsCutAlikeBy(delimiter, path);
        if (rows > mostRows) {
            best = delimiter;
            mostRows = rows;
        }
    }
    if (best) {
        return best;
    }
    const bool spacesAreText = hints.describesOtherRows && path.endsWith(".csv");
    if (!spacesAreText && rowsCutAlikeBy(' ', path) > 0) {
        return ' ';
    }
    if (hints.describesOtherRows) {
        return '\t'; // it has one column, so any delimiter that it lacks will do
    }
    return std::nullopt;
}

// 0 if the cell holds no list of numbers.
int listLengthOf(const std::string& cell) {
    constexpr std::size_t leastInBrackets = 2;
    constexpr std::size_t leastBare = 8;
    std::vector<std::string_view> items;
    splitList(cell, items);
    const bool isBracketed = cell.find_first_of("[({") < bracketReach;
    if (items.size() < (isBracketed ? leastInBrackets : leastBare)) {
        return 0;
    }
    for (const std::string_view item : items) {
        if (!numberIn(item) && !meansMissing(item)) {
            return 0;
        }
    }
    return static_cast<int>(items.size());
}

bool isNumberOrList(const std::string& cell) {
    return numberIn(cell).has_value() || listLengthOf(cell) > 0;
}

bool holdsMostlyNumbers(SampledRows rows, std::size_t column) {
    int filled = 0;
    int numbers = 0;
    for (const SampledRow& row : rows) {
        const std::string cell = row.at(column);
        filled += cell.empty() ? 0 : 1;
        numbers += isNumberOrList(cell) ? 1 : 0;
    }
    return 2 * numbers > filled;
}

bool holdsFractions(SampledRows rows, std::size_t column) {
    return std::ranges::any_of(
        rows, [column](const SampledRow& row) { return row.at(column).find('.') != std::string::npos; });
}

bool holdsCell(SampledRows rows, std::size_t column, const std::string& cell) {
    return std::ranges::any_of(rows, [&](const SampledRow& row) { return row.at(column) == cell; });
}

// As pandas numbers its columns: 0, 1, 2 or 1, 2, 3. Beside words the numbers may start anywhere, as years do.
bool numbersTheColumns(const SampledRow& row, SampledRows below) {
    constexpr std::size_t leastNumbers = 5; // fewer count up by chance, unless fractions stand below them
    std::vector<double> numbers;
    for (const std::string& cell : row.cells) {
        if (const std::optional<double> number = numberIn(cell)) {
            numbers.push_back(*number);
        }
    }
    const bool isAboveFractions =
        numbers.size() >= 2 && numbers.front() == 0 && holdsFractions(below, row.cells.size() - 1);
    if (numbers.size() < leastNumbers && !isAboveFractions) {
        return false;
    }
    const bool hasWords = row.numberCount() < row.filledCount();
    if (numbers.front() > 1 && !hasWords) {
        return false;
    }
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        if (numbers[index] != numbers[index - 1] + 1) {
            return false;
        }
    }
    return true;
}

// A header has words above numbers. In a table of words alone, none of its cells comes again below it.
bool looksLikeHeader(const SampledRow& row, SampledRows below, bool isFirst) {
    int numericColumns = 0;
    int wordsAboveNumbers = 0;
    bool comesAgain = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& cell = row.cells[column];
        if (!meansMissing(cell) && holdsMostlyNumbers(below, column)) {
            ++numericColumns;
            wordsAboveNumbers += isNumberOrList(cell) ? 0 : 1;
        } else if (!cell.empty() && holdsCell(below, column, cell)) {
            comesAgain = true;
        }
    }
    if (numericColumns == 0) {
        return isFirst && !comesAgain && row.numberCount() == 0;
    }
    return 2 * wordsAboveNumbers >= numericColumns || (isFirst && numbersTheColumns(row, below));
}

// Whether the first of `rows` is a header, or a further row of headings such as one of units.
bool startsWithHeading(SampledRows rows, bool isFirst, const TableHints& hints) {
    if (hints.hasHeader) {
        return *hints.hasHeader && isFirst;
    }
    return looksLikeHeader(rows.front(), rows.subspan(1), isFirst) && (isFirst || rows.front().numberCount() == 0);
}

// Whether the first of `rows` is a title above the table. That fills few cells, or has words and another width.
bool startsWithTitle(SampledRows rows, std::ptrdiff_t width) {
    const SampledRow& row = rows.front();
    const std::ptrdiff_t filled = row.filledCount();
    if (filled == 1 && row.width() < width) {
        return true;
    }
    const bool isMostlyWords = 2 * row.numberCount() < filled;
    if (!isMostlyWords) {
        return false;
    }
    const std::ptrdiff_t mostFilled = std::ranges::max_element(rows, {}, &SampledRow::filledCount)->filledCount();
    const bool isSparse = 2 * filled < mostFilled && (filled == 1 || row.numberCount() == 0);
    return isSparse || row.width() < width - 1 || filled > width;
}

struct Heading {
    std::vector<std::string> header;
    SampledRows dataRows;
};

// Of several rows of headings the first is the header, unless a later one numbers the columns of a wide table.
Heading findHeading(SampledRows rows, const TableHints& hints) {
    constexpr int widestNarrowTable = 8;
    const std::ptrdiff_t width = commonestWidthOf(rows).width;
    std::vector<std::string> header;
    for (; rows.size() > 1; rows = rows.subspan(1)) {
        const SampledRow& row = rows.front();
        const bool isCommentedHeader = row.cells.front() == "#" && row.width() == width + 1; // as NumPy writes it
        if (!isCommentedHeader) {
            if (startsWithTitle(rows, width)) {
                continue;
            }
            if (!startsWithHeading(rows, header.empty(), hints)) {
                break;
            }
        }
        const bool hasMoreNumberedNames =
            std::ranges::count_if(row.cells, hasDigit) > std::ranges::count_if(header, hasDigit);
        if (header.empty() || (width > widestNarrowTable && hasMoreNumberedNames)) {
            header.assign(row.cells.begin() + (isCommentedHeader ? 1 : 0), row.cells.end());
        }
    }
    if (!header.empty() && std::ssize(header) == width - 1 && !rows.front().at(width - 1).empty()) {
        header.insert(header.begin(), ""); // R gives its row names no heading
    }
    return {header, rows};
}

// In 1,234 the comma may as well group thousands, so that counts only where semicolons part the cells.
bool hasDecimalComma(const std::string& cell, char delimiter) {
    const std::optional<double> number = numberIn(cell, true);
    if (!number) {
        return false;
    }
    const std::optional<double> otherReading = numberIn(cell, false);
    return delimiter == ';' || !otherReading || otherReading == number;
}

bool usesDecimalCommas(SampledRows rows, char delimiter) {
    for (const SampledRow& row : rows) {
        for (const std::string& cell : row.cells) {
            if (cell.find(',') != std::string::npos && hasDecimalComma(cell, delimiter)) {
                return true;
            }
        }
    }
    return false;
}

std::string firstFilledCell(SampledRows rows, int column) {
    for (const SampledRow& row : rows) {
        if (!row.at(column).empty()) {
            return row.at(column);
        }
    }
    return {};
}

// Without the empty columns that a delimiter at the end of each row makes.
int usedWidth(const TableLayout& layout, SampledRows rows) {
    auto width = static_cast<int>(layout.header.empty() ? commonestWidthOf(rows).width : std::ssize(layout.header));
    while (width > 1 && layout.nameOf(width - 1).empty() && firstFilledCell(rows, width - 1).empty()) {
        --width;
    }
    return width;
}

std::vector<int> listLengthsOf(SampledRows rows, int width, const QString& path) {
    constexpr int widestTable = 200'000; // counting each item of a list
    std::vector<int> lengths;
    int total = 0;
    for (int column = 0; column < width; ++column) {
        const std::string cell = firstFilledCell(rows, column);
        if (cell.starts_with('[') && cell.find(" ... ") != std::string::npos) {
            throw Error(translatable("Data", "The lists in \"%1\" were cut short with \"...\" when it was saved. Save "
                                             "them with tolist(), or as npy.")
                            .arg(path));
        }
        lengths.push_back(listLengthOf(cell));
        total += std::max(1, lengths.back());
    }
    requireFewEnoughColumns(path, total, widestTable);
    return lengths;
}

// UTF-16 has zero bytes too, but never three in a row.
bool isBinaryFile(const QString& path) {
    constexpr int checkedBytes = 1024;
    return ByteStream::ofFile(path).readSome(checkedBytes).contains(QByteArrayView("\0\0\0", 3));
}

} // namespace

std::string TableLayout::nameOf(int column) const {
    constexpr int longestName = 200;
    static const QRegularExpression decoration("^#\\s*|^Unnamed: \\d+$");
    if (column >= std::ssize(header)) {
        return {};
    }
    return QString::fromStdString(header[column]).remove(decoration).trimmed().left(longestName).toStdString();
}

void splitList(std::string_view cell, std::vector<std::string_view>& items) {
    constexpr std::string_view separators = " ,;|[](){}\n\r\t";
    const std::size_t open = cell.substr(0, bracketReach).find_first_of("[{");
    if (open != std::string_view::npos) {
        cell = cell.substr(open, cell.find_last_of("]}") - open);
    }
    items.clear();
    std::size_t start = cell.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = cell.find_first_of(separators, start);
        items.push_back(cell.substr(start, end - start));
        start = cell.find_first_not_of(separators, end);
    }
}

TableLayout findLayout(const QString& path, const TableHints& hints) {
    constexpr std::size_t checkedRows = 200;
    const std::optional<char> delimiter = findDelimiter(path, hints);
    const std::vector<SampledRow> rows = sampleRows(path, {delimiter.value_or(','), hints.hasQuotes}, checkedRows);
    if (!delimiter || rows.size() < 2 || isBinaryFile(path)) {
        throw Error(translatable("Data", "\"%1\" holds no table. Data can be a table as text, JSON Lines, npz, npy or "
                                         "safetensors files, IDX files, CIFAR-10 batches, or a folder of pictures.")
                        .arg(path));
    }
    const Heading heading = findHeading(rows, hints);
    TableLayout layout{.delimiter = *delimiter,
                       .decimalComma = usesDecimalCommas(heading.dataRows, *delimiter),
                       .header = heading.header,
                       .firstRow = heading.dataRows.front().number};
    layout.width = usedWidth(layout, heading.dataRows);
    layout.listLengths = listLengthsOf(heading.dataRows, layout.width, path);
    return layout;
}

} // namespace disenib
