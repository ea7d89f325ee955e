#include "model/data/formats/text/Table.h"

#include "model/data/Limits.h"
#include "model/data/Names.h"
#include "model/data/columns/CellText.h"
#include "model/data/columns/Identifiers.h"
#include "model/data/formats/ByteStream.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/text/CsvRows.h"
#include "model/data/formats/text/TableLayout.h"

#include <QDir>
#include <QRegularExpression>

// Fills a table's columns from its rows of text.
namespace disenib {
namespace {

// Whether its first filled cell is a word such as "Total".
bool isSummaryRow(const CsvRow& row) {
    static const QRegularExpression word("^((grand |sub)?totals?|sum|mean|average|合计|总计|总和|平均值?)[:：]?$",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto cell = std::ranges::find_if_not(row.cells, &std::string_view::empty);
    if (cell == row.cells.end()) {
        return false;
    }
    // Every row passes here, so the length and the first letter spare most of them the pattern.
    const bool mayBeWord = cell->size() > 2 && cell->size() < 14 && static_cast<uchar>(cell->front()) > '9';
    return mayBeWord && word.match(QString::fromUtf8(*cell)).hasMatch();
}

std::vector<RawColumn> emptyColumnsOf(const TableLayout& layout) {
    std::vector<RawColumn> columns;
    for (int index = 0; index < layout.width; ++index) {
        const std::string name = layout.nameOf(index);
        RawColumn column(name.empty() ? std::to_string(index + 1) : name, Role::Input);
        column.place = index + 1;
        column.hasName = !name.empty();
        column.keepsSpelling = isNamedAsIdentifier(column);
        if (layout.listLengths[index] == 0) {
            columns.push_back(column);
        }
        for (int item = 0; item < layout.listLengths[index]; ++item) {
            columns.push_back(column);
            columns.back().name = nameOfItem(column.name, item);
        }
    }
    return columns;
}

class TableBuilder {
public:
    TableBuilder(QString path, const TableLayout& layout)
        : m_path(std::move(path)),
          m_layout(layout), m_table{.columns = emptyColumnsOf(layout), .hasHeader = !layout.header.empty()} {}

    // A row such as "Total" waits. If ordinary rows follow it, the word is a value like any other.
    void add(const CsvRow& row) {
        constexpr std::size_t mostSummaryRows = 3;
        if (row.number < m_layout.firstRow || repeatsHeader(row)) {
            return;
        }
        if (!m_summariesAreData && m_waiting.size() < mostSummaryRows && m_table.count() > 0 && isSummaryRow(row)) {
            m_table.summaryRows.push_back(row.number);
            m_waiting.emplace_back(row.cells.begin(), row.cells.end());
            return;
        }
        addWaitingRows();
        addData(row);
    }

    // Throws Error if the rows so far are past a limit, or if the share of the file that they fill shows that the
    // whole will be.
    void checkLimits(double shareRead) const {
        constexpr double leastTellingShare = 0.002;
        constexpr int leastTellingRows = 2000;
        constexpr double caution = 0.7; // later rows may be longer, and so fewer
        double factor = 1;
        if (shareRead > leastTellingShare && m_table.count() > leastTellingRows) {
            factor = std::max(1.0, caution / shareRead);
        }
        double bytes = 0;
        for (const RawColumn& column : m_table.columns) {
            bytes += static_cast<double>(column.bytesHeld());
        }
        requireFewEnoughRows(m_path, std::floor(factor * m_table.count()));
        requireFitsInMemory(m_path, factor * bytes);
    }

    Table take() { return std::move(m_table); }

private:
    // As files do that were joined.
    [[nodiscard]] bool repeatsHeader(const CsvRow& row) const {
        return m_table.hasHeader && std::ranges::equal(row.cells, m_layout.header) && !numberIn(row.cells.back());
    }

    void addWaitingRows() {
        for (std::size_t index = 0; index < m_waiting.size(); ++index) {
            const std::vector<std::string>& cells = m_waiting[index];
            addData({m_table.summaryRows[index], {cells.begin(), cells.end()}});
            m_summariesAreData = true;
        }
        m_waiting.clear();
        m_table.summaryRows.clear();
    }

    // Empty cells past the width do not count.
    void requireWidth(const CsvRow& row) const {
        const bool fits = std::ssize(row.cells) >= m_layout.width &&
                          std::ranges::all_of(std::span(row.cells).subspan(m_layout.width), &std::string_view::empty);
        if (!fits) {
            throw Error(translatable("Data", "Row %1 of \"%2\" has %3 columns, and the other rows have %4.")
                            .arg(row.number)
                            .arg(m_path)
                            .arg(static_cast<double>(row.cells.size()))
                            .arg(m_layout.width));
        }
    }

    void addData(const CsvRow& row) {
        requireWidth(row);
        m_table.rowNumbers.push_back(row.number);
        std::size_t column = 0;
        for (int index = 0; index < m_layout.width; ++index) {
            const int listLength = m_layout.listLengths[index];
            if (listLength > 0) {
                addList(row.number, row.cells[index], std::span(m_table.columns).subspan(column, listLength));
                column += listLength;
            } else {
                m_table.columns[column].addCell(row.cells[index], m_layout.decimalComma);
                ++column;
            }
        }
    }

    void addList(int rowNumber, std::string_view cell, std::span<RawColumn> columns) {
        splitList(cell, m_items);
        if (m_items.size() != columns.size() && !meansMissing(cell)) {
            throw Error(translatable("Data", "The list in row %1 of \"%2\" has %3 numbers, and those above it have %4.")
                            .arg(rowNumber)
                            .arg(m_path)
                            .arg(static_cast<double>(m_items.size()))
                            .arg(static_cast<double>(columns.size())));
        }
        m_items.resize(columns.size());
        for (std::size_t item = 0; item < columns.size(); ++item) {
            columns[item].addCell(m_items[item], false);
        }
    }

    QString m_path;
    const TableLayout& m_layout;
    Table m_table;
    std::vector<std::string_view> m_items;           // of the current list
    std::vector<std::vector<std::string>> m_waiting; // the cells of m_table.summaryRows
    bool m_summariesAreData = false;
};

void refuseWhatIsNoText(const QString& path, const QByteArray& firstBytes) {
    constexpr int placeOfTarMark = 257;
    refuseWebPage(path);
    if (firstBytes.isEmpty()) {
        throw Error(translatable("Data", "\"%1\" is empty.").arg(path));
    }
    if (firstBytes.mid(placeOfTarMark).startsWith("ustar")) {
        throw Error(translatable("Data", "\"%1\" is an archive. Unpack it first.").arg(path));
    }
}

} // namespace

Table readTable(const QString& path, const Progress& progress, const TableHints& hints) {
    constexpr int checkedBytes = 1024;
    static const QRegularExpression startOfJsonObject(R"(\A\x{feff}?\s*\{\s*")");
    const QByteArray firstBytes = ByteStream::ofFile(path).readSome(checkedBytes);
    if (QString(firstBytes).contains(startOfJsonObject)) {
        return readJsonLines(path, progress, hints.ignored);
    }
    refuseWhatIsNoText(path, firstBytes);

    const TableLayout layout = findLayout(path, hints);
    TableBuilder builder(path, layout);
    const Progress checkAndReport = [&](double shareRead) {
        builder.checkLimits(shareRead);
        progress(shareRead);
    };
    forEachRow(path, {layout.delimiter, hints.hasQuotes}, checkAndReport, [&](const CsvRow& row) {
        builder.add(row);
        return true;
    });
    builder.checkLimits(1);
    return builder.take();
}

QFileInfoList tablesIn(const QString& folder) {
    QStringList patterns;
    for (const QString suffix : {"csv", "tsv", "txt", "data", "dat", "train", "test", "jsonl", "ndjson"}) {
        patterns << "*." + suffix << "*." + suffix + ".gz";
    }
    QFileInfoList files = entriesOf(folder, patterns, QDir::Files, Qt::CaseSensitive);
    files.removeIf([](const QFileInfo& file) {
        return hasWord(file.fileName(), {"readme", "license", "licence", "mapping", "submission"});
    });
    return files;
}

} // namespace disenib
