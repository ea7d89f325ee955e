#include "model/data/formats/text/TableLayout.h"

#include "model/data/formats/Input.h"
#include "model/data/formats/text/CsvRows.h"

#include <QRegularExpression>

namespace disenib {
namespace {

constexpr int widestTable = 200'000;

using Cells = std::vector<std::string>;

struct NumberedRow {
    int number;
    Cells cells;

    [[nodiscard]] std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
    [[nodiscard]] std::ptrdiff_t filled() const { return std::ssize(cells) - std::ranges::count(cells, ""); }
    [[nodiscard]] std::ptrdiff_t numbers() const {
        return std::ranges::count_if(cells, [](const std::string& cell) { return numberIn(cell).has_value(); });
    }
};

using FirstRows = std::span<const NumberedRow>;

std::vector<NumberedRow> firstRowsOf(const QString& path, CsvDialect dialect, std::size_t most) {
    std::vector<NumberedRow> rows;
    std::size_t cells = 0;
    forEachRow(path, dialect, ignoreProgress, [&](const CsvRow& row) {
        cells += rows.emplace_back(NumberedRow{row.number, {row.cells.begin(), row.cells.end()}}).cells.size();
        return rows.size() < most && (cells < 20'000 || rows.size() < 12);
    });
    return rows;
}

// How many rows have the commonest width, and that width.
std::pair<int, std::size_t> commonestWidth(FirstRows rows) {
    std::map<std::size_t, int> counts;
    std::pair<int, std::size_t> best;
    std::ranges::for_each(rows, [&](const NumberedRow& row) {
        best = std::max(best, {++counts[row.cells.size()], row.cells.size()});
    });
    return best;
}

// The one that cuts the most rows into equally many cells. Commas come after tabs and semicolons, beside which they are
// decimal commas, and spaces serve only if nothing else does.
std::optional<char> findDelimiter(const QString& path, const TableHints& hints) {
    if (hints.describesOtherRows && path.endsWith(".tsv")) {
        return '\t';
    }
    std::optional<char> best;
    int mostRows = 0;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
        if (delimiter == ' ' && (best || (hints.describesOtherRows && path.endsWith(".csv")))) {
            break;
        }
        const std::vector<NumberedRow> rows = firstRowsOf(path, {delimiter}, 40);
        if (const auto [count, width] = commonestWidth(rows);
            width > 1 && count > mostRows && 2 * count > std::ssize(rows)) {
            best = delimiter;
            mostRows = count;
        }
    }
    return best ? best : hints.describesOtherRows ? std::optional('\t') : std::nullopt;
}

// As pandas numbers its columns: 0, 1, 2 or 1, 2, 3. Beside words they may start anywhere, as years do.
bool countsUp(const NumberedRow& row, FirstRows below) {
    std::vector<double> numbers;
    for (const std::string& cell : row.cells) {
        if (const std::optional<double> number = numberIn(cell)) {
            numbers.push_back(*number);
        }
    }
    const bool isLong = numbers.size() >= 5 ||
                        (numbers.size() >= 2 &&
                         std::ranges::any_of(below,
                                             [&](const NumberedRow& other) {
                                                 return other.at(row.cells.size() - 1).find('.') != std::string::npos;
                                             }) &&
                         numbers.front() == 0);
    return isLong && (numbers.front() <= 1 || row.numbers() < row.filled()) &&
           std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end();
}

int listLengthOf(const std::string& cell) {
    std::vector<std::string_view> items;
    splitList(cell, items);
    const bool isBracketed = cell.find_first_of("[({") < 8;
    return items.size() >= (isBracketed ? 2U : 8U) &&
                   std::ranges::all_of(items,
                                       [](std::string_view item) { return numberIn(item) || meansMissing(item); })
               ? static_cast<int>(items.size())
               : 0;
}

// It has words above numbers. In a table of words alone, its cells differ from one another and from all below them.
bool isHeader(const NumberedRow& row, FirstRows below, bool mayBeOfWords) {
    int numeric = 0;
    int titled = 0;
    bool recurs = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& cell = row.cells[column];
        const auto count = [&](const auto& holds) {
            return std::ranges::count_if(below, [&](const NumberedRow& other) { return holds(other.at(column)); });
        };
        const auto isNumeric = [](const std::string& text) { return numberIn(text) || listLengthOf(text) > 0; };
        if (!meansMissing(cell) &&
            2 * count(isNumeric) > std::ssize(below) - count([](const std::string& text) { return text.empty(); })) {
            ++numeric;
            titled += isNumeric(cell) ? 0 : 1;
        } else if (!cell.empty()) {
            recurs = recurs || count([&](const std::string& other) { return other == cell; }) > 0;
        }
    }
    return numeric > 0 ? 2 * titled >= numeric || (mayBeOfWords && countsUp(row, below))
                       : mayBeOfWords && !recurs && row.numbers() == 0;
}

std::ptrdiff_t numberedNames(const Cells& cells) {
    return std::ranges::count_if(
        cells, [](const std::string& name) { return name.find_first_of("0123456789") != std::string::npos; });
}

// Sets the header, and returns the rows of data. Titles above the table fill few cells. Of a header and a row of units,
// the header comes first, unless the other numbers the columns.
FirstRows skipHeading(FirstRows rows, TableLayout& layout, const TableHints& hints) {
    const auto width = static_cast<std::ptrdiff_t>(commonestWidth(rows).second);
    for (; rows.size() > 1; rows = rows.subspan(1)) {
        const NumberedRow& row = rows.front();
        const bool isWords = 2 * row.numbers() < row.filled();
        const bool isSparse = 2 * row.filled() < std::ranges::max(rows, {}, &NumberedRow::filled).filled() && isWords &&
                              (row.filled() == 1 || row.numbers() == 0);
        const bool isComment = row.cells.front() == "#" && std::ssize(row.cells) == width + 1;
        if (!isComment && (isSparse || (row.filled() == 1 && std::ssize(row.cells) < width) ||
                           (isWords && (std::ssize(row.cells) < width - 1 || row.filled() > width)))) {
            continue;
        }
        const bool isFirst = layout.header.empty();
        if (!isComment &&
            (hints.hasHeader ? !(*hints.hasHeader && isFirst)
                             : !isHeader(row, rows.subspan(1), isFirst) || (!isFirst && row.numbers() > 0))) {
            break;
        }
        if (isFirst || (width > 8 && numberedNames(row.cells) > numberedNames(layout.header))) {
            layout.header.assign(row.cells.begin() + (isComment ? 1 : 0), row.cells.end());
        }
    }
    if (!layout.header.empty() && std::ssize(layout.header) == width - 1 && !rows.front().at(width - 1).empty()) {
        layout.header.insert(layout.header.begin(), ""); // R gives its row names no heading
    }
    return rows;
}

bool usesDecimalCommas(FirstRows rows, char delimiter) {
    for (const NumberedRow& row : rows) {
        for (const std::string& cell : row.cells) {
            const std::optional<double> number =
                cell.find(',') == std::string::npos ? std::nullopt : numberIn(cell, true);
            if (number && (delimiter == ';' || number == numberIn(cell, false) || !numberIn(cell, false))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::string TableLayout::nameOf(int column) const {
    static const QRegularExpression decoration("^#\\s*|^Unnamed: \\d+$");
    return column < std::ssize(header)
               ? QString::fromStdString(header[column]).remove(decoration).trimmed().left(200).toStdString()
               : "";
}

void splitList(std::string_view cell, std::vector<std::string_view>& items) {
    if (const std::size_t open = cell.substr(0, 8).find_first_of("[{");
        open != std::string_view::npos) { // as in array([1, 2], dtype=float32)
        cell = cell.substr(open, cell.find_last_of("]}") - open);
    }
    const auto parts = [](char letter) {
        return std::string_view(" ,;|[](){}\n\r\t").find(letter) != std::string_view::npos;
    };
    items.clear();
    for (const auto* start = cell.begin(); (start = std::find_if_not(start, cell.end(), parts)) != cell.end();) {
        const auto* end = std::find_if(start, cell.end(), parts);
        items.emplace_back(std::exchange(start, end), end);
    }
}

TableLayout findLayout(const QString& path, const TableHints& hints) {
    const std::optional<char> delimiter = findDelimiter(path, hints);
    const std::vector<NumberedRow> all = firstRowsOf(path, {delimiter.value_or(','), hints.hasQuotes}, 200);
    if (!delimiter || all.size() < 2 || Input::ofFile(path).readSome(1024).contains(QByteArrayView("\0\0\0", 3))) {
        throw Error(translatable("Data", "\"%1\" holds no table. Data can be a table as text, JSON Lines, npz, npy or "
                                         "safetensors files, IDX files, CIFAR-10 batches, or a folder of pictures.")
                        .arg(path));
    }
    TableLayout layout{*delimiter};
    const FirstRows rows = skipHeading(all, layout, hints);
    layout.firstRow = rows.front().number;
    layout.decimalComma = usesDecimalCommas(rows, layout.delimiter);
    layout.width = static_cast<int>(layout.header.empty() ? commonestWidth(rows).second : layout.header.size());
    const auto firstFilled = [&](int column) {
        const auto found = std::ranges::find_if(rows, [&](const NumberedRow& row) { return !row.at(column).empty(); });
        return found == rows.end() ? "" : found->at(column);
    };
    while (layout.width > 1 && layout.nameOf(layout.width - 1).empty() && firstFilled(layout.width - 1).empty()) {
        --layout.width;
    }
    int total = 0;
    for (int column = 0; column < layout.width; ++column) {
        const std::string cell = firstFilled(column);
        total += std::max(1, layout.listLengths.emplace_back(listLengthOf(cell)));
        if (cell.starts_with('[') && cell.find(" ... ") != std::string::npos) {
            throw Error(translatable("Data", "The lists in \"%1\" were cut short with \"...\" when it was saved. Save "
                                             "them with tolist(), or as npy.")
                            .arg(path));
        }
    }
    if (total > widestTable) {
        throw Error(
            translatable("Data", "\"%1\" has %2 columns, and the limit is %3.").arg(path).arg(total).arg(widestTable));
    }
    return layout;
}

} // namespace disenib
