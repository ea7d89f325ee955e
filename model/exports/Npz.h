#pragma once

#include "model/core/Array.h"

#include <QByteArray>
#include <QString>

// Writes NumPy's npy and npz formats.
namespace disenib {

// Indices that are stored as `Index`, as the int64 that NumPy indexes with. A missing one becomes -1.
template <typename Index> Array asInt64Indices(const Array& indices) {
    std::vector<std::int64_t> wide;
    for (const Index index : indices.values<Index>()) {
        wide.push_back(index >= 0 ? static_cast<std::int64_t>(index) : -1);
    }
    return {ElementType::I64, indices.shape(), std::move(wide)};
}

// The bytes of an npy file.
QByteArray toNpy(const Array& array);
QByteArray toNpy(const std::vector<std::string>& texts);

// `members` are npy files, by key. The file is replaced whole or left as it was. Throws Error.
void writeNpz(const QString& path, const std::map<std::string, QByteArray>& members);

} // namespace disenib
