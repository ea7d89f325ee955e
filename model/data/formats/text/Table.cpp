#include "model/data/formats/text/Table.h"

#include "model/data/columns/Identifiers.h"
#include "model/data/formats/Input.h"
#include "model/data/formats/ParsedData.h"
#include "model/data/formats/text/CsvRows.h"
#include "model/data/formats/text/TableLayout.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace disenib {
namespace {

bool namesASummary(std::string_view cell) {
    static const QRegularExpression word("^((grand |sub)?totals?|sum|mean|average|合计|总计|总和|平均值?)[:：]?$",
                                         QRegularExpression::CaseInsensitiveOption);
    return cell.size() > 2 && cell.size() < 14 && static_cast<uchar>(cell.front()) > '9' &&
           word.match(QString::fromUtf8(cell)).hasMatch();
}

// Fills the columns of one table, a row at a time.
class TableBuilder {
public:
    TableBuilder(QString path, const TableLayout& layout) : m_path(std::move(path)), m_layout(layout) {
        table.hasHeader = !layout.header.empty();
        for (int index = 0; index < layout.width; ++index) {
            RawColumn column(layout.nameOf(index).empty() ? std::to_string(index + 1) : layout.nameOf(index),
                             Role::Input);
            column.place = index + 1;
            column.hasName = !layout.nameOf(index).empty();
            column.keepsSpelling = isNamedAsIdentifier(column);
            for (int item = 0; item < std::max(layout.listLengths[index], 1); ++item) {
                table.columns.push_back(column);
                table.columns.back().name += layout.listLengths[index] > 0 ? '[' + std::to_string(item) + ']' : "";
            }
        }
    }

    void add(const CsvRow& row) {
        if (row.number < m_layout.firstRow ||
            (table.hasHeader && std::ranges::equal(row.cells, m_layout.header) && !numberIn(row.cells.back()))) {
            return; // joined files repeat their header
        }
        // A row such as "Total" waits. If ordinary rows follow it, the word is a value like any other.
        const auto first = std::ranges::find_if_not(row.cells, &std::string_view::empty);
        if (!m_summariesAreData && m_waiting.size() < 3 && table.count() > 0 && first != row.cells.end() &&
            namesASummary(*first)) {
            table.summaryRows.push_back(row.number);
            m_waiting.emplace_back(row.cells.begin(), row.cells.end());
            return;
        }
        for (std::size_t index = 0; index < m_waiting.size(); ++index) {
            addData({table.summaryRows[index], {m_waiting[index].begin(), m_waiting[index].end()}});
            m_summariesAreData = true;
        }
        m_waiting.clear();
        table.summaryRows.clear();
        addData(row);
    }

    void addData(const CsvRow& row) {
        if (std::ssize(row.cells) < m_layout.width ||
            std::any_of(row.cells.begin() + m_layout.width, row.cells.end(),
                        [](std::string_view cell) { return !cell.empty(); })) {
            throw Error(translatable("Data", "Row %1 of \"%2\" has %3 columns, and the other rows have %4.")
                            .arg(row.number)
                            .arg(m_path)
                            .arg(static_cast<double>(row.cells.size()))
                            .arg(m_layout.width));
        }
        table.rowNumbers.push_back(row.number);
        auto column = table.columns.begin();
        for (int index = 0; index < m_layout.width; ++index) {
            if (const int length = m_layout.listLengths[index]; length > 0) {
                addList(row, row.cells[index], {column, column + length});
                column += length;
            } else {
                (column++)->addCell(row.cells[index], m_layout.decimalComma);
            }
        }
    }

    // Throws Error if the rows so far are past a limit, or if `share` of the file shows that the rest will be.
    void checkLimits(double share) const {
        const double factor = share > 0.002 && table.count() > 2000 ? std::max(1.0, 0.7 / share) : 1;
        requireCountable(m_path, std::floor(factor * table.count()));
        requireHoldable(m_path, factor * std::transform_reduce(table.columns.begin(), table.columns.end(), 0.0,
                                                               std::plus(), [](const RawColumn& column) {
                                                                   return static_cast<double>(column.bytesHeld());
                                                               }));
    }

    Table table;

private:
    void addList(const CsvRow& row, std::string_view cell, std::span<RawColumn> columns) {
        splitList(cell, m_items);
        if (m_items.size() != columns.size() && !meansMissing(cell)) {
            throw Error(translatable("Data", "The list in row %1 of \"%2\" has %3 numbers, and those above it have %4.")
                            .arg(row.number)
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
    std::vector<std::string_view> m_items;
    std::vector<std::vector<std::string>> m_waiting; // the cells of table.summaryRows
    bool m_summariesAreData = false;
};

} // namespace

Table readTable(const QString& path, const Progress& progress, const TableHints& hints) {
    const QByteArray start = Input::ofFile(path).readSome(1024);
    if (QString(start).contains(QRegularExpression(R"(\A\x{feff}?\s*\{\s*")"))) {
        return readJsonLines(path, progress, hints.ignored);
    }
    refuseWebPage(path, start);
    if (start.isEmpty() || start.mid(257, 5) == "ustar") {
        throw Error((start.isEmpty() ? translatable("Data", "\"%1\" is empty.")
                                     : translatable("Data", "\"%1\" is an archive. Unpack it first."))
                        .arg(path));
    }
    const TableLayout layout = findLayout(path, hints);
    TableBuilder builder(path, layout);
    const Progress checking = [&](double share) {
        builder.checkLimits(share);
        progress(share);
    };
    forEachRow(path, {layout.delimiter, hints.hasQuotes}, checking, [&](const CsvRow& row) {
        builder.add(row);
        return true;
    });
    builder.checkLimits(1);
    return std::move(builder.table);
}

QFileInfoList tablesIn(const QString& folder) {
    QStringList patterns;
    for (const QString suffix : {"csv", "tsv", "txt", "data", "dat", "train", "test", "jsonl", "ndjson"}) {
        patterns << "*." + suffix << "*." + suffix + ".gz";
    }
    QFileInfoList files = QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name);
    files.removeIf([](const QFileInfo& file) {
        return hasWord(file.fileName(), {"readme", "license", "licence", "mapping", "submission"});
    });
    return files;
}

} // namespace disenib
