#pragma once

#include <QString>

// The limits on the size of data, which docs/data.md states.
namespace disenib {

inline constexpr double maxBytesInMemory = 2e9;
inline constexpr double maxUnpackedBytes = 8e9;
inline constexpr int maxStoredSide = 4096;

// Each throws an Error that names the file `name` if it is past the limit.
void requireUnpackable(const QString& name, double bytes);
void requireFewEnoughRows(const QString& name, double rows);
void requireFewEnoughColumns(const QString& name, std::int64_t columns, int limit);
void requireFitsInMemory(const QString& name, double bytes);

} // namespace disenib
