#pragma once

#include "model/data/readers/StoredArray.h"

#include <QMap>

namespace disenib {

// Arrays by key. Nothing is read of one until it is asked for, so a pickle is never touched. Asking throws Error.
using NamedArrays = QMap<QString, std::function<StoredArray()>>;

NamedArrays arraysInNpz(const QString& path);

// Its npy files, by their names.
NamedArrays arraysInFolder(const QString& folder);

} // namespace disenib
