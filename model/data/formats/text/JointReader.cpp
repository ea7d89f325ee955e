#include "model/data/formats/text/JointReader.h"

#include "model/data/columns/CellText.h"
#include "model/data/formats/text/CsvRows.h"
#include "model/data/formats/text/TableLayout.h"

#include <QRegularExpression>

// Tells a joint table's header and row names from its counts, and checks the counts.
namespace disenib {
namespace {

struct JointRow {
    int number;
    std::vector<std::string> cells;
};

bool isWord(const std::string& cell) {
    return !cell.empty() && !numberIn(cell) && !numberIn(cell, true);
}

// What pandas, R and people write above a column of row names.
bool headsRowNames(const std::string& cell) {
    static const QRegularExpression usual(R"(^(|x|id|index|name|row|row_0|unnamed:0|.*[\\/].*)$)");
    return usual.match(folded(cell)).hasMatch();
}

bool namesATotal(const std::string& cell) {
    return QStringList{"total", "all", "sum", "grandtotal", "合计", "总计"}.contains(folded(cell));
}

// Whether the cells are 0, 1, 2 and so on, as pandas numbers rows and columns. Fewer than three are so by chance.
bool countUp(const std::vector<std::string>& cells, int first = 0) {
    for (int index = 0; index < std::ssize(cells); ++index) {
        if (cells[index] != std::to_string(first + index)) {
            return false;
        }
    }
    return cells.size() >= 3;
}

// Without the titles and notes, which fill one cell, and without a delimiter that ends each row.
std::vector<JointRow> rowsOfJoint(const QString& path, char delimiter) {
    constexpr int spare = 3; // for names and totals
    std::vector<JointRow> rows;
    forEachRow(path, {delimiter}, ignoreProgress, [&](const CsvRow& row) {
        const std::vector<std::string> cells(row.cells.begin(), row.cells.end());
        const bool isNote = std::ssize(cells) - std::ranges::count(cells, "") == 1 && isWord(cells.front());
        if (!isNote && !cells.front().starts_with('#')) {
            rows.push_back({row.number, cells});
        }
        return rows.size() <= JointTable::mostRows + spare && cells.size() <= JointTable::mostColumns + spare;
    });
    const auto endsEmpty = [](const JointRow& row) { return row.cells.size() > 1 && row.cells.back().empty(); };
    while (!rows.empty() && std::ranges::all_of(rows, endsEmpty)) {
        for (JointRow& row : rows) {
            row.cells.pop_back();
        }
    }
    return rows;
}

double sumOfCells(std::span<const JointRow> rows) {
    double sum = 0;
    for (const JointRow& row : rows) {
        for (const std::string& cell : row.cells) {
            sum += numberIn(cell).value_or(0);
        }
    }
    return sum;
}

bool startsWithHeader(const std::vector<JointRow>& rows, const QString& path) {
    const std::vector<std::string>& cells = rows.front().cells;
    const bool isAboveNumbers = !isWord(rows.back().cells.front()) && !namesATotal(rows.back().cells.front());
    const bool lacksCorner = cells.size() + 1 == rows.back().cells.size() && !isAboveNumbers; // as R writes it
    if (std::any_of(cells.begin() + 1, cells.end(), isWord) || (isWord(cells.front()) && isAboveNumbers) ||
        headsRowNames(cells.front()) || lacksCorner) {
        return true;
    }
    const bool isNumbered = countUp(cells) || cells == std::vector<std::string>{"0", "1"};
    if (isNumbered && std::abs(sumOfCells(std::span(rows).subspan(1)) - 1) < 1e-3 && rows.size() > 2) {
        return true; // the rest are probabilities
    }
    if (countUp(cells) || (isWord(cells.front()) && countUp({cells.begin() + 1, cells.end()}))) {
        throw Error(translatable("Exact", "The first row of \"%1\" counts up from 0, so it may be a header or counts. "
                                          "Give the table a header of words.")
                        .arg(path));
    }
    return false;
}

bool startsWithNames(const std::vector<JointRow>& rows, const std::vector<std::string>& header, const QString& path) {
    constexpr std::size_t leastSuspiciousRows = 5;
    std::vector<std::string> column;
    column.reserve(rows.size());
    for (const JointRow& row : rows) {
        column.push_back(row.cells.front());
    }
    const bool hasCorner = header.size() > 1 && (headsRowNames(header[0]) || (isWord(header[0]) && !isWord(header[1])));
    if (hasCorner || 2 * std::ranges::count_if(column, isWord) > std::ssize(column)) {
        return true;
    }
    if (column.size() >= leastSuspiciousRows && (countUp(column) || countUp(column, 1))) {
        throw Error(translatable("Exact", "The first column of \"%1\" counts up, so it may be row names or counts. "
                                          "Head row names with x, or put them in front of such counts.")
                        .arg(path));
    }
    return false;
}

// An empty cell is 0, as in a pivot table.
double countIn(const JointRow& row, std::size_t column, bool decimalComma, const QString& path) {
    const std::string& cell = row.cells[column];
    const std::optional<double> count = cell.empty() ? 0 : numberIn(cell, decimalComma);
    if (!count || *count < 0) {
        const Text problem =
            count ? translatable("Exact", "Row %1, column %2 of \"%3\" is negative: %4. A count cannot be.")
                  : translatable("Exact", "Row %1, column %2 of \"%3\" is no number: %4");
        constexpr int longestQuote = 40;
        throw Error(problem.arg(row.number)
                        .arg(static_cast<double>(column + 1))
                        .arg(path)
                        .arg(QString::fromStdString(cell).left(longestQuote)));
    }
    return *count;
}

void requireUsableSize(std::size_t rows, std::size_t columns, const QString& path) {
    if (rows > JointTable::mostRows || columns > JointTable::mostColumns) {
        throw Error(translatable("Exact", "\"%1\" is too large. A joint table may have %2 rows and %3 columns.")
                        .arg(path)
                        .arg(JointTable::mostRows)
                        .arg(JointTable::mostColumns));
    }
    if (rows == 0) {
        throw Error(translatable("Exact", "\"%1\" has no counts.").arg(path));
    }
}

} // namespace

JointTable readJointTable(const QString& path) {
    int lineCount = 0;
    forEachRow(path, {}, ignoreProgress, [&lineCount](const CsvRow&) { return ++lineCount < 2; });
    if (lineCount < 2) {
        throw Error(translatable("Exact", "\"%1\" has no counts, or only one row of them.").arg(path));
    }
    const TableLayout layout = findLayout(path, {});
    std::vector<JointRow> rows = rowsOfJoint(path, layout.delimiter);
    requireUsableSize(std::min<std::size_t>(rows.size(), 1), rows.empty() ? 0 : rows.back().cells.size() / 2, path);
    std::vector<std::string> header;
    if (startsWithHeader(rows, path)) {
        header = rows.front().cells;
        rows.erase(rows.begin());
    }
    std::erase_if(rows, [](const JointRow& row) { return namesATotal(row.cells.front()); });
    requireUsableSize(rows.size(), 0, path);
    if (header.size() + 1 == rows.front().cells.size() && !header.empty()) {
        header.insert(header.begin(), "");
    }

    const std::size_t width = header.empty() ? rows.front().cells.size() : header.size();
    const std::size_t first = startsWithNames(rows, header, path) ? 1 : 0;
    const std::size_t end = !header.empty() && namesATotal(header.back()) ? width - 1 : width;
    JointTable table;
    for (std::size_t column = first; column < end; ++column) {
        table.columnNames.push_back(header.empty() ? std::to_string(column - first + 1) : header[column]);
    }
    requireUsableSize(rows.size(), table.columnNames.size(), path);
    if (table.columnNames.size() < 2) {
        throw Error(
            translatable("Exact", "\"%1\" needs a column of counts for each label, and at least two.").arg(path));
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const JointRow& row = rows[index];
        if (row.cells.size() != width) {
            throw Error(translatable("Exact", "Row %1 of \"%2\" has %3 cells, and the first row has %4.")
                            .arg(row.number)
                            .arg(path)
                            .arg(static_cast<double>(row.cells.size()))
                            .arg(static_cast<double>(width)));
        }
        std::vector<double> counts;
        for (std::size_t column = first; column < end; ++column) {
            counts.push_back(countIn(row, column, layout.decimalComma, path));
        }
        if (std::ranges::max(counts) > 0) {
            table.rowNames.push_back(first == 1 ? row.cells.front() : std::to_string(index + 1));
            table.counts.insert(table.counts.end(), counts.begin(), counts.end());
        }
    }
    requireUsableSize(table.rowNames.size(), 0, path);
    return table;
}

} // namespace disenib
