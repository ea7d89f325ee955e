#pragma once

#include "model/data/formats/StoredArray.h"

#include <QMap>

namespace disenib {

// Arrays by key. Nothing is read of one until it is asked for, so a pickle is never touched. Asking throws Error.
using NamedArrays = QMap<QString, std::function<StoredArray()>>;

// Of an npz or a safetensors file.
NamedArrays arraysInFile(const QString& path);
// Its npy files by their names, and the arrays of its numbered npz or safetensors files. Shards are joined, and noted.
NamedArrays arraysInFolder(const QString& folder, DataReport& report);
// "embeddings" for the shard embeddings_12, and empty for a name with no such number.
QString shardStem(const QString& name);

} // namespace disenib
