#pragma once

#include "model/core/Text.h"
#include "model/data/formats/StoredArray.h"

#include <QMap>

// Lists the arrays in npy, npz and safetensors files.
namespace disenib {

// Arrays by key. Nothing is read of one until it is asked for, so a pickle is never touched. Asking throws Error.
using NamedArrays = QMap<QString, std::function<StoredArray()>>;

// Of an npz or a safetensors file. Throws Error.
NamedArrays arraysInArchive(const QString& path);

struct FolderArrays {
    NamedArrays arrays;
    std::vector<Text> notes; // on the shards that were joined
};

// The folder's npy files by their names, or else the arrays of its archives, or else those of its splits' folders.
// Throws Error.
FolderArrays arraysInFolder(const QString& folder);

} // namespace disenib
