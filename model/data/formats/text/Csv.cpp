#include "model/data/formats/Readers.h"
#include "model/data/formats/text/SideTables.h"

namespace disenib {
namespace {

// In a folder: its one table, or one for each split, as in mnist_train.csv and mnist_test.csv, or adult.data and
// adult.test.
std::map<Part, QString> findTables(const QString& folder) {
    QFileInfoList files = tablesIn(folder);
    const auto dropIfOthersRemain = [&](const auto& isMinor) {
        if (!std::ranges::all_of(files, isMinor)) {
            files.removeIf(isMinor);
        }
    };
    dropIfOthersRemain([](const QFileInfo& file) {
        return !QDir::match({"*.csv", "*.csv.gz", "*.tsv", "*.jsonl"}, file.fileName());
    });
    dropIfOthersRemain(isSideTable);
    std::map<Part, QString> tables;
    for (const QFileInfo& file : files) {
        const std::optional<Part> part =
            files.size() == 1 || (!partIn(file.fileName()) && wordsIn(file.completeSuffix()).contains("data"))
                ? Part::Train
                : partIn(file.fileName());
        if (part && !tables.emplace(*part, file.filePath()).second) {
            tables.clear();
            break;
        }
    }
    if (tables.empty() && !files.empty()) {
        throw Error(translatable("Data", "\"%1\" holds several tables. Give the one you want.").arg(folder));
    }
    return tables;
}

// Where either of two tables has no header, their columns match by place. False if this one lacks the labels.
bool nameLikeFirst(Table& table, const Table& first, const QString& path) {
    if (table.columns.size() == first.columns.size() && !(table.hasHeader && first.hasHeader)) {
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            table.columns[index].name = first.columns[index].name;
        }
    } else if (!table.hasHeader || !first.hasHeader) {
        return table.columns.size() + 1 == first.columns.size()
                   ? false
                   : throw Error(translatable("Data", "\"%1\" has %2 columns, and the training table has %3.")
                                     .arg(path)
                                     .arg(static_cast<double>(table.columns.size()))
                                     .arg(static_cast<double>(first.columns.size())));
    }
    return true;
}

} // namespace

bool readCsv(ReadContext& reading) {
    const std::map<Part, QString> paths = QFileInfo(reading.path).isDir()
                                              ? findTables(reading.path)
                                              : std::map<Part, QString>{{Part::Train, reading.path}};
    Table first; // its names alone
    for (const auto& [part, path] : paths) {
        Table table = readTable(path, reading.progress, {.ignored = reading.options.ignored});
        if (first.columns.empty()) {
            first.hasHeader = table.hasHeader;
            std::ranges::transform(table.columns, std::back_inserter(first.columns), &RawColumn::name);
        } else if (!nameLikeFirst(table, first, path)) {
            skipUnlabelled(reading, path);
            continue;
        }
        for (const int row : table.summaryRows) {
            reading.report.note(translatable("Data", "Row %1 of \"%2\" sums up the others, and was left out. If it is "
                                                     "a sample, move it above the last row.")
                                    .arg(row)
                                    .arg(path));
        }
        std::vector<RawColumn> beside = sideColumns(reading, QFileInfo(path), table.count());
        for (RawColumn& column : beside.empty() || table.hasHeader ? std::span<RawColumn>() : table.columns) {
            column.name = "vector[" + std::to_string(column.place - 1) + ']'; // numbers now refer to the other table
            column.group = "vector";
            column.place = 0;
        }
        std::ranges::move(beside, std::back_inserter(table.columns));
        noticeEmnist(reading, QFileInfo(path));
        reading.add({.name = path, .part = part, .count = table.count(), .rowNumbers = table.rowNumbers},
                    std::move(table.columns));
    }
    reading.report.format = "CSV";
    return !paths.empty();
}

} // namespace disenib
