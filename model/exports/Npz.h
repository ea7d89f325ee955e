#pragma once

#include "model/core/Array.h"

#include <QByteArray>
#include <QString>

namespace disenib {

// The bytes of an npy file.
QByteArray toNpy(const Array& array);
QByteArray toNpy(const std::vector<std::string>& texts);

// `members` are npy files, by key. The file is replaced whole or left as it was. Throws Error.
void writeNpz(const QString& path, const std::map<std::string, QByteArray>& members);

} // namespace disenib
