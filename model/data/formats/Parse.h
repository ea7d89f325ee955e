#pragma once

#include "model/data/formats/ParsedData.h"
#include "model/data/formats/numpy/NumpyFiles.h"

#include <QFileInfo>

// The first step of loading: from files to sources and columns.
namespace disenib {

using Reader = std::function<ParsedData(const LoadRequest&)>;

// What `reader` finds, with at least one row and with tidy cells. Throws Error.
ParsedData parse(const Reader& reader, const LoadRequest& request);

// The Reader of a file or a folder in any of the formats.
ParsedData parsePath(const LoadRequest& request);

// A reader for each format. Each returns nothing if the request's path is of another format, and throws Error if the
// path is of its own format but cannot be used.
std::optional<ParsedData> parseIdx(const LoadRequest& request);
std::optional<ParsedData> parseCifar(const LoadRequest& request);
std::optional<ParsedData> parsePictureFolders(const LoadRequest& request);
std::optional<ParsedData> parseTables(const LoadRequest& request);

// An npz or a safetensors file.
bool isArrayArchive(const QString& path);
ParsedData parseArrayArchive(const LoadRequest& request);

// The arrays of the folder that `path` is, or that holds the npy file `path`. Any other path has none.
FolderArrays arraysAround(const QString& path);
std::optional<ParsedData> parseArrayFolder(const LoadRequest& request, const FolderArrays& found);

// Throws Error, with the way to convert it, if the file is of a well-known format that is not read.
void refuseOtherFormats(const QString& path);

// Marks the images as transposed if `file` is named as EMNIST's are, and reads the class names in a mapping file
// beside it.
void readEmnistHints(ParsedData& parsed, const QFileInfo& file);

} // namespace disenib
