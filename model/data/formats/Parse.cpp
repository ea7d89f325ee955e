#include "model/data/formats/Parse.h"

#include "model/data/Limits.h"
#include "model/data/ReadCache.h"
#include "model/data/columns/CellText.h"
#include "model/data/columns/ColumnUse.h"
#include "model/data/columns/ColumnValues.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/ParsedData.h"
#include "model/data/formats/text/SideTables.h"

#include <QDirIterator>
#include <QMultiHash>

#include <set>

// Tries the formats in turn, and checks and tidies what was found.
namespace disenib {
namespace {

using FieldsByName = QMultiHash<QString, Field>; // by the folded name

// As many columns of numbers as the smallest usual image has pixels, and hardly any others.
bool mayHoldPixels(const std::vector<RawColumn>& columns) {
    constexpr int leastPixels = 8 * 8;
    constexpr int mostOtherColumns = 3;
    const auto ofWords = std::ranges::count_if(columns, &RawColumn::hasWords);
    return std::ssize(columns) - ofWords >= leastPixels && ofWords <= mostOtherColumns;
}

void setChosenType(ParsedData& parsed, const std::vector<std::string>& choices, bool isNumber, Purpose purpose) {
    for (const std::string& choice : choices) {
        for (const std::size_t index : findColumns(usualUsesOf(parsed.columns), choice, parsed.path, purpose)) {
            parsed.columns[index].isNumber = isNumber;
        }
    }
}

FieldsByName fieldsOfRun(const DataInfo& run) {
    FieldsByName fields;
    for (const Field& field : run.features) {
        fields.insert(folded(field.name), field);
    }
    for (const Field& field : run.attributes) {
        fields.insert(folded(field.name), field);
    }
    Field target{run.target.name};
    if (run.hasClasses()) {
        target.categories = run.classNames;
    }
    fields.insert(folded(target.name), target);
    return fields;
}

// Gives the column the name and the type that it has in the run, and returns the run's field. A field whose exact name
// is among `columnNames` belongs to that column alone.
Field adoptRunsField(RawColumn& column, const FieldsByName& fields, const std::set<std::string>& columnNames) {
    for (const Field& field : fields.values(folded(column.name))) {
        if (field.name != column.name && columnNames.contains(field.name)) {
            continue;
        }
        if (!column.isPartOfList()) {
            column.group = field.name;
        }
        column.name = field.name;
        column.isNumber = field.isNumber();
        return field;
    }
    return {};
}

void requireSameUnit(const RawColumn& column, const Field& field, const QString& path) {
    if (!field.unit.empty() && !column.unit.empty() && folded(field.unit) != folded(column.unit)) {
        throw Error(translatable(
                        "Data", "The column \"%1\" of \"%2\" is in %3, and the run learned it in %4. Convert it first.")
                        .arg(column.name)
                        .arg(path)
                        .arg(column.unit)
                        .arg(field.unit));
    }
}

void requireNumbers(const RawColumn& column, const QString& path) {
    if (Tally(column).numbers == 0) {
        throw Error(translatable("Data", "The column \"%1\" of \"%2\" holds no numbers, or none with one unit.")
                        .arg(column.name)
                        .arg(path));
    }
}

// Marks what is missing, reads units and merges spellings. For a run, names and categories are spelled as the run has
// them. Throws Error.
void tidyCells(ParsedData& parsed, const LoadRequest& request) {
    if (request.purpose != Purpose::Encoding) {
        setChosenType(parsed, request.options.categories, false, request.purpose);
        setChosenType(parsed, request.options.numbers, true, request.purpose);
    }
    const FieldsByName runFields = request.run != nullptr ? fieldsOfRun(*request.run) : FieldsByName();
    std::set<std::string> columnNames;
    for (const RawColumn& column : parsed.columns) {
        columnNames.insert(column.name);
    }
    // Beside pictures, arrays or a table of pixels, A and a are two classes.
    const bool areTyped = parsed.isTextTable() && !mayHoldPixels(parsed.columns);

    QStringList merged;
    for (RawColumn& column : parsed.columns) {
        if (isUndecoded(column.name)) {
            throw notUnicodeError(column, parsed.path);
        }
        const bool isAskedAsNumber = column.isNumber.value_or(false);
        const Field field = adoptRunsField(column, runFields, columnNames);
        column.markMissing(request.options.missing);
        column.readUnit();
        requireSameUnit(column, field, parsed.path);
        if (isAskedAsNumber) {
            requireNumbers(column, parsed.path);
        }
        const std::vector<std::string> gone = column.mergeSpellings(field.categories, areTyped);
        if (!gone.empty() && typeOf(column, column.usualRole) == "category") {
            merged << QString::fromStdString(column.name + " (" + gone.front() + ')');
        }
    }
    if (!merged.empty()) {
        parsed.report.note(
            translatable("Data", "Values that differ only in letter case or spacing were read as one, in: %1.")
                .arg(someOf(merged)));
    }
}

// The file of inputs that `path` stands for: the one that a table of labels describes, or a folder's only archive.
QString mainFileOf(const QString& path) {
    const QString described = describedFile(path);
    const QFileInfoList archives = entriesOf(described, {"*.npz", "*.safetensors"});
    return archives.size() == 1 ? archives.first().filePath() : described;
}

std::optional<ParsedData> parseArraysOrTables(const LoadRequest& request) {
    if (isArrayArchive(request.path)) {
        return parseArrayArchive(request);
    }
    const FolderArrays found = arraysAround(request.path);
    if (std::optional<ParsedData> arrays = parseArrayFolder(request, found)) {
        return arrays;
    }
    std::optional<ParsedData> tables = parseTables(request);
    if (tables && !found.arrays.empty()) {
        tables->report.note(translatable("Data", "The table was read, and not the arrays beside it: %1. To read one of "
                                                 "those, give its file.")
                                .arg(someOf(found.arrays.keys())));
    }
    return tables;
}

void refuseOtherFormatsIn(const QString& folder) {
    QDirIterator files(folder, {"*.parquet", "*.arrow", "*.xlsx", "*.pt", "*.h5", "*.mat", "*.heic"}, QDir::Files,
                       QDirIterator::Subdirectories);
    if (files.hasNext()) {
        refuseOtherFormats(files.next());
    }
}

} // namespace

ParsedData parsePath(const LoadRequest& request) {
    if (QFileInfo(request.path).isFile()) {
        refuseOtherFormats(request.path);
    }
    for (const auto parseFormat : {parseIdx, parseCifar, parsePictureFolders}) {
        if (std::optional<ParsedData> parsed = parseFormat(request)) {
            return std::move(*parsed);
        }
    }
    LoadRequest ofMainFile = request;
    ofMainFile.path = mainFileOf(request.path);
    if (std::optional<ParsedData> parsed = parseArraysOrTables(ofMainFile)) {
        return std::move(*parsed);
    }
    refuseOtherFormatsIn(request.path);
    throw Error(translatable("Data", "\"%1\" holds no data: no IDX files, no CIFAR-10 batches, no folders of "
                                     "pictures, no npy files, and no single table or npz file.")
                    .arg(ofMainFile.path));
}

ParsedData parse(const Reader& reader, const LoadRequest& request) {
    ParsedData parsed = request.cache != nullptr ? request.cache->parse(reader, request) : reader(request);
    const ReportColumnsOnFailure reporter(request, parsed.columns);
    std::erase_if(parsed.sources, [](const Source& source) { return source.count == 0; });
    if (parsed.sources.empty()) {
        throw Error(translatable("Data", "\"%1\" gives no samples.").arg(parsed.path));
    }
    requireFewEnoughRows(parsed.path, parsed.rowCount());
    tidyCells(parsed, request);
    return parsed;
}

} // namespace disenib
