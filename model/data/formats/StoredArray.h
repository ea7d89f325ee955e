#pragma once

#include "model/core/Array.h"
#include "model/data/formats/ByteStream.h"

// An array in a file, of which only the header has been read.
namespace disenib {

// NumPy's letter for the kind of an item, and the item's size in bytes. The letter is b, u, i or f for numbers, V for
// bfloat16, and S or U for text.
struct ItemType {
    char kind = 'u';
    int size = 1;

    [[nodiscard]] bool isText() const { return kind == 'S' || kind == 'U'; }
    [[nodiscard]] bool isFloat() const { return kind == 'f' || kind == 'V'; }
    [[nodiscard]] bool isByte() const { return kind == 'u' && size == 1; }
    auto operator<=>(const ItemType&) const = default;
};

struct StoredArray {
    QString name;
    ItemType type;
    Shape shape;
    std::function<ByteStream()> open; // at its first value
    bool bigEndian = false;
    bool fortranOrder = false;
    bool samplesLast = false; // in the file. `shape` has them first.
    bool holdsBytes = false;  // though it is of a wider type
    QString key = "vector";   // names its columns, if it holds vectors

    [[nodiscard]] double byteCount() const; // a double, which a false header cannot overflow
    [[nodiscard]] std::int64_t rowSize() const;
    // Whether a sample has two or more sides that are longer than 1, as an image has.
    [[nodiscard]] bool hasSeveralSides() const;

    // Takes the last axis for the samples if only that has `count`. Throws Error if neither end has.
    void findSamples(int count, const QString& labelsName);

    void requireNotEmpty() const;
    // Throws Error if it is empty or past a limit.
    void check() const;
};

// No size that a header claims counts for more than this, so that it fits in an integer.
inline constexpr double largestClaimedSize = 1e15;

} // namespace disenib
