#pragma once

#include "tests/support/Stripes.h"

#include <QString>

// Files for tests to read.
namespace disenib {

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);
// Of this process, as /proc/self/status has it.
double megabytes(const char* field);
QByteArray idxBytes(const Shape& shape, std::span<const char> values);
// As the four files of MNIST, unpacked.
void writeIdxFolder(const QString& folder, const Dataset& data);

} // namespace disenib
