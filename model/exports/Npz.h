#pragma once

#include "model/core/Array.h"
#include "model/core/Fields.h"

#include <QByteArray>
#include <QString>

// Writes NumPy's npy and npz formats.
namespace disenib {

// Indices, I32 or F32, as the int64 that NumPy indexes with. A missing one becomes -1.
Array asInt64Indices(const Array& indices);
// A column's values as an npz holds them: its categories' indices, or its numbers in their own units.
Array exportedValues(const Field& field, const Array& values);

// The bytes of an npy file.
QByteArray toNpy(const Array& array);
QByteArray toNpy(const std::vector<std::string>& texts);

// `members` are npy files, by key. The file is replaced whole or left as it was. Throws Error.
void writeNpz(const QString& path, const std::map<std::string, QByteArray>& members);

} // namespace disenib
