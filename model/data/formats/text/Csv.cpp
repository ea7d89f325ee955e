#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/Parse.h"
#include "model/data/formats/text/SideTables.h"
#include "model/data/formats/text/Table.h"

#include <QDir>

// Reads a table, or a folder with a table for each split.
namespace disenib {
namespace {

bool lacksUsualEnding(const QFileInfo& file) {
    return !QDir::match({"*.csv", "*.csv.gz", "*.tsv", "*.jsonl"}, file.fileName());
}

// As in mnist_train.csv and mnist_test.csv, or in adult.data and adult.test.
std::optional<Part> partOfTable(const QFileInfo& file) {
    const std::optional<Part> part = partIn(file.fileName());
    if (!part && hasWord(file.completeSuffix(), {"data"})) {
        return Part::Train;
    }
    return part;
}

Error severalTablesError(const QString& folder) {
    return Error(translatable("Data", "\"%1\" holds several tables. Give the one you want.").arg(folder));
}

// The file `path`, or the only table in the folder `path`, or its table for each split.
std::map<Part, QString> findTables(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {{Part::Train, path}};
    }
    QFileInfoList files = tablesIn(path);
    for (const auto isUnlikely : {lacksUsualEnding, isSideTable}) {
        if (!std::ranges::all_of(files, isUnlikely)) {
            files.removeIf(isUnlikely);
        }
    }
    if (files.size() == 1) {
        return {{Part::Train, files.first().filePath()}};
    }
    std::map<Part, QString> tables;
    for (const QFileInfo& file : files) {
        if (const std::optional<Part> part = partOfTable(file)) {
            if (tables.contains(*part)) {
                throw severalTablesError(path);
            }
            tables[*part] = file.filePath();
        }
    }
    if (tables.empty() && !files.empty()) {
        throw severalTablesError(path);
    }
    return tables;
}

// What later tables are matched to.
struct FirstTable {
    std::vector<std::string> names;
    bool hasHeader = false;
};

FirstTable asFirstTable(const Table& table) {
    FirstTable first{.hasHeader = table.hasHeader};
    for (const RawColumn& column : table.columns) {
        first.names.push_back(column.name);
    }
    return first;
}

// Where either table has no header, their columns match by place. It returns false if `table` lacks just one column,
// which is taken to be that of the labels.
bool matchByPlace(Table& table, const FirstTable& first, const QString& path) {
    if (table.hasHeader && first.hasHeader) {
        return true;
    }
    if (table.columns.size() + 1 == first.names.size()) {
        return false;
    }
    if (table.columns.size() != first.names.size()) {
        throw Error(translatable("Data", "\"%1\" has %2 columns, and the training table has %3.")
                        .arg(path)
                        .arg(static_cast<double>(table.columns.size()))
                        .arg(static_cast<double>(first.names.size())));
    }
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        table.columns[index].name = first.names[index];
    }
    return true;
}

// Column numbers then refer to the table of labels beside it.
void nameAsOneVector(Table& table) {
    for (RawColumn& column : table.columns) {
        column.group = "vector";
        column.name = nameOfItem(column.group, column.place - 1);
        column.place = 0;
    }
}

void addTable(ParsedData& parsed, Table table, Part part, const QString& path, const Progress& progress) {
    for (const int row : table.summaryRows) {
        parsed.report.note(translatable("Data", "Row %1 of \"%2\" sums up the others, and was left out. If it is "
                                                "a sample, move it above the last row.")
                               .arg(row)
                               .arg(path));
    }
    std::vector<RawColumn> further = sideColumns(QFileInfo(path), table.count(), parsed.report, progress);
    if (!further.empty() && !table.hasHeader) {
        nameAsOneVector(table);
    }
    std::ranges::move(further, std::back_inserter(table.columns));
    readEmnistHints(parsed, QFileInfo(path));
    const Source source{.name = path, .part = part, .count = table.count(), .rowNumbers = table.rowNumbers};
    parsed.add(source, std::move(table.columns));
}

} // namespace

std::optional<ParsedData> parseTables(const LoadRequest& request) {
    const std::map<Part, QString> paths = findTables(request.path);
    if (paths.empty()) {
        return std::nullopt;
    }
    ParsedData parsed{.path = request.path, .report = {.format = "CSV"}};
    const ReportColumnsOnFailure reporter(request, parsed.columns);
    FirstTable first;
    for (const auto& [part, path] : paths) {
        Table table = readTable(path, request.progress, {.ignored = request.options.ignored});
        if (first.names.empty()) {
            first = asFirstTable(table);
        } else if (!matchByPlace(table, first, path)) {
            noteSkippedAsUnlabelled(parsed.report, path);
            continue;
        }
        addTable(parsed, std::move(table), part, path, request.progress);
    }
    return parsed;
}

} // namespace disenib
