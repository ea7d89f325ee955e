#include "model/data/readers/Table.h"

#include "model/data/readers/CsvRows.h"
#include "model/data/readers/Identifiers.h"
#include "model/data/readers/Input.h"
#include "model/data/readers/ReadContext.h"
#include "model/data/readers/TableLayout.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace disenib {
namespace {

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
};

// One object a line, as Hugging Face keeps the metadata of pictures.
Table readJsonLines(const QString& path, const Progress& progress) {
    Table table{.hasHeader = true};
    QFile file(path);
    for (int line = 1; (file.isOpen() || file.open(QIODevice::ReadOnly)) && !file.atEnd(); ++line) {
        progress(0);
        const QJsonObject object = QJsonDocument::fromJson(file.readLine(1 << 20)).object();
        for (auto entry = object.begin(); entry != object.end() && table.columns.size() <= maxAttributes; ++entry) {
            const auto found = std::ranges::find(table.columns, entry.key().toStdString(), &RawColumn::name);
            RawColumn& column =
                found == table.columns.end() ? table.columns.emplace_back(entry.key().toStdString()) : *found;
            column.padTo(table.count());
            column.addCell(entry->toVariant().toString().toStdString(), false);
        }
        table.rowNumbers.insert(table.rowNumbers.end(), object.empty() ? 0 : 1, line);
        requireCountable(path, table.count());
    }
    std::ranges::for_each(table.columns, [&](RawColumn& column) { column.padTo(table.count()); });
    return table;
}

} // namespace

Table readTable(const QString& path, const Progress& progress, const TableHints& hints) {
    if (hints.describesOtherRows && path.endsWith(".jsonl")) {
        return readJsonLines(path, progress);
    }
    const QByteArray start = Input::ofFile(path).readSome(1024);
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
    forEachRow(path, layout.delimiter, checking, [&](const CsvRow& row) {
        builder.add(row);
        return true;
    });
    builder.checkLimits(1);
    return std::move(builder.table);
}

QFileInfoList tablesIn(const QString& folder) {
    QStringList patterns;
    for (const QString suffix : {"csv", "tsv", "txt", "data", "dat", "train", "test", "jsonl"}) {
        patterns << "*." + suffix << "*." + suffix + ".gz";
    }
    QFileInfoList files = QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name);
    files.removeIf([](const QFileInfo& file) {
        return hasWord(file.fileName(), {"readme", "license", "licence", "mapping", "submission"});
    });
    return files;
}

} // namespace disenib
