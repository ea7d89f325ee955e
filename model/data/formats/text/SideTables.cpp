#include "model/data/formats/text/SideTables.h"

#include "model/data/Names.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/text/Table.h"

#include <QDir>

// Pairs a file of inputs with the table that describes its rows.
namespace disenib {
namespace {

bool isNamedAsInputs(const QFileInfo& file) {
    return hasWord(file.completeBaseName(),
                   {"x", "vectors", "vecs", "tensors", "embeddings", "embedding", "features", "activations"});
}

bool areOfOneSplit(const QFileInfo& a, const QFileInfo& b) {
    return partIn(a.fileName()) == partIn(b.fileName());
}

// Only the count of rows can tell whether a column of words has a header.
Table readWithFittingHeader(const QString& path, int count, bool hasQuotes, const Progress& progress) {
    TableHints hints{.describesOtherRows = true, .hasQuotes = hasQuotes};
    Table table = readTable(path, progress, hints);
    const int countWithOtherGuess = table.count() + (table.hasHeader ? 1 : -1);
    if (countWithOtherGuess != count) {
        return table;
    }
    hints.hasHeader = !table.hasHeader;
    return readTable(path, progress, hints);
}

// In a tsv file a quote may be a mere character, which also only the count of rows can tell.
Table readSideTable(const QString& path, int count, const Progress& progress) {
    if (!path.endsWith(".tsv")) {
        return readWithFittingHeader(path, count, true, progress);
    }
    try {
        Table table = readWithFittingHeader(path, count, true, progress);
        if (table.count() == count) {
            return table;
        }
    } catch (const Error&) {
        return readWithFittingHeader(path, count, false, progress);
    }
    return readWithFittingHeader(path, count, false, progress);
}

// Of those for the same split, the one whose name is most like that of the inputs.
std::optional<QFileInfo> findSideTable(const QFileInfo& inputs) {
    QFileInfoList files = tablesIn(inputs.path());
    files.removeIf([&](const QFileInfo& file) {
        return file == inputs || !isSideTable(file) || listsClasses(file) || !areOfOneSplit(file, inputs);
    });
    if (files.empty() || isSideTable(inputs)) {
        return std::nullopt;
    }
    return std::ranges::max(files, {},
                            [&](const QFileInfo& file) { return sharedLength(file.fileName(), inputs.fileName()); });
}

std::vector<RawColumn> readSideColumns(const QFileInfo& side, const QFileInfo& inputs, int count,
                                       const Progress& progress) {
    Table table = readSideTable(side.filePath(), count, progress);
    if (table.count() != count) {
        throw Error(
            translatable(
                "Data",
                "\"%1\" has %2 rows, but \"%3\" has %4. They must describe the same samples, in the same order.")
                .arg(inputs.filePath())
                .arg(count)
                .arg(side.filePath())
                .arg(table.count()));
    }
    for (RawColumn& column : table.columns) {
        column.usualRole = Role::Attribute;
    }
    return std::move(table.columns);
}

} // namespace

bool isSideTable(const QFileInfo& file) {
    static const QStringList words{"meta",    "metadata",    "label",      "labels", "y",   "target",
                                   "targets", "annotations", "attributes", "attr",   "标签"};
    return hasWord(file.baseName(), words) && !isNamedAsInputs(file);
}

QString describedFile(const QString& path) {
    const QFileInfo side(path);
    if (!side.isFile() || !isSideTable(side) || !tablesIn(side.path()).contains(side)) {
        return path;
    }
    QFileInfoList files = tablesIn(side.path()) + entriesOf(side.dir(), {"*.npy"});
    files.removeIf([&](const QFileInfo& file) { return !isNamedAsInputs(file) || !areOfOneSplit(file, side); });
    return files.size() == 1 ? files.first().filePath() : path;
}

std::vector<RawColumn> sideColumns(const QFileInfo& inputs, int count, DataReport& report, const Progress& progress) {
    const std::optional<QFileInfo> side = findSideTable(inputs);
    if (!side) {
        return {};
    }
    try {
        std::vector<RawColumn> columns = readSideColumns(*side, inputs, count, progress);
        noteFurtherColumns(report, *side);
        return columns;
    } catch (const Error&) {
        if (isNamedAsInputs(inputs)) {
            throw;
        }
        return {}; // the table belongs to something else
    }
}

void noteFurtherColumns(DataReport& report, const QFileInfo& table) {
    report.note(translatable("Data", "Further columns were read from \"%1\".").arg(table.filePath()));
}

bool listsClasses(const QFileInfo& table) {
    constexpr qint64 mostBytes = 50'000;
    const QString name = table.completeBaseName();
    const bool saysSoInOneWord =
        hasWord(name, {"classmap", "labelmap", "classnames", "classes", "categories", "mapping", "synsets"});
    const bool saysSoInTwo =
        hasWord(name, {"class", "label", "category"}) && hasWord(name, {"names", "map", "list", "index"});
    return table.size() < mostBytes && (saysSoInOneWord || saysSoInTwo);
}

std::map<std::string, std::string> readClassNames(const QFileInfo& file, DataReport& report, const Progress& progress) {
    const Table table = readTable(file.filePath(), progress, {.describesOtherRows = true});
    const RawColumn* labels = nullptr; // the first column of numbers
    const RawColumn* names = nullptr;  // the last column of words
    for (const RawColumn& column : table.columns) {
        if (column.hasWords()) {
            names = &column;
        } else if (labels == nullptr) {
            labels = &column;
        }
    }
    if (names == nullptr || labels == nullptr) {
        report.note(translatable("Data", "\"%1\" does not pair each label's number with a name, and was left out.")
                        .arg(file.filePath()));
        return {};
    }
    std::map<std::string, std::string> byLabel;
    for (int row = 0; row < table.count(); ++row) {
        byLabel[labels->text(row)] = names->text(row);
    }
    report.note(translatable("Data", "The classes' names were read from \"%1\".").arg(file.filePath()));
    return byLabel;
}

} // namespace disenib
