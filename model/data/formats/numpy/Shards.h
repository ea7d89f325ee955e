#pragma once

#include "model/data/formats/numpy/NumpyFiles.h"

#include <optional>

// Arrays that were saved in numbered pieces.
namespace disenib {

// The parts of a name such as embeddings_12 or data-00001-of-00004.
struct ShardName {
    QString stem;      // "data" where the name is only a number
    QString numbering; // from the number to the end
    int number = 0;
    int statedCount = 0; // 0 where the name does not say
};

// Nothing for a name with no number, or with one that counts something else, as layer_3 has.
std::optional<ShardName> shardNameOf(const QString& name);

// Each series of shards becomes one array under their stem. Throws Error, naming `folder`, if a series has gaps.
FolderArrays withShardsJoined(NamedArrays arrays, const QString& folder);

} // namespace disenib
