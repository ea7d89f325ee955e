#include "model/data/Limits.h"

#include "model/core/Samples.h"

#include <cmath>

// Words the refusals of data that is too large.
namespace disenib {

void requireUnpackable(const QString& name, double bytes) {
    if (bytes > maxUnpackedBytes) {
        throw Error(translatable("Data", "\"%1\" unpacks to %2 bytes or more, and the limit is %3.")
                        .arg(name)
                        .arg(bytes)
                        .arg(maxUnpackedBytes));
    }
}

void requireFewEnoughRows(const QString& name, double rows) {
    if (rows > maxRows) {
        throw Error(translatable("Data", "\"%1\" holds %2 samples or more, and the limit is %3.")
                        .arg(name)
                        .arg(rows)
                        .arg(maxRows));
    }
}

void requireFewEnoughColumns(const QString& name, std::int64_t columns, int limit) {
    if (columns > limit) {
        throw Error(translatable("Data", "\"%1\" has %2 columns, and the limit is %3.")
                        .arg(name)
                        .arg(static_cast<double>(columns))
                        .arg(limit));
    }
}

void requireFitsInMemory(const QString& name, double bytes) {
    if (bytes > maxBytesInMemory) {
        throw Error(translatable("Data", "The values in \"%1\" would take %2 bytes or more, and the limit is %3. Keep "
                                         "fewer of its rows or columns.")
                        .arg(name)
                        .arg(std::floor(bytes))
                        .arg(maxBytesInMemory));
    }
}

} // namespace disenib
