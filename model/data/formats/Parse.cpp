#include "model/data/formats/Parse.h"

#include "model/data/Limits.h"
#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/Readers.h"
#include "model/data/formats/Tidying.h"
#include "model/data/formats/text/SideTables.h"

#include <QDirIterator>

// Tries the formats in turn, and checks and tidies what was found.
namespace disenib {
namespace {

// The file of inputs that `path` stands for: the one that a table of labels describes, or a folder's only archive.
QString mainFileOf(const QString& path) {
    const QString described = describedFile(path);
    const QFileInfoList archives = QDir(described).entryInfoList({"*.npz", "*.safetensors"}, QDir::Files);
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
    ParsedData parsed = reader(request);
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
