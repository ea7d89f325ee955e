#pragma once

#include "model/core/Array.h"
#include "model/data/columns/RawColumn.h"
#include "model/data/formats/Input.h"

namespace disenib {

// An array in an IDX or npy file, of which only the header has been read.
struct StoredArray {
    QString name;
    char kind = 'u'; // as NumPy has it: b, u, i or f for numbers, V for bfloat16, S or U for text
    int itemSize = 1;
    Shape shape;
    std::function<Input()> open; // at its first value
    bool bigEndian = false;
    bool fortranOrder = false;
    bool samplesLast = false; // in the file. `shape` has them first.
    bool holdsBytes = false;  // though it is of a wider type
    QString key = "vector";

    [[nodiscard]] bool isText() const { return kind == 'S' || kind == 'U'; }
    [[nodiscard]] double byteCount() const; // it cannot overflow
    [[nodiscard]] std::int64_t rowSize() const {
        return static_cast<std::int64_t>(std::min(byteCount() / itemSize / static_cast<double>(shape.front()), 1e15));
    }

    // Takes the last axis for the samples if only that has `count`. Throws Error if neither end has.
    void findSamples(int count, const QString& labelsName);

    // Throws Error if it is empty or past a limit.
    void check() const;
};

// Goes through an array along its first dimension, holding one row at a time.
class Rows {
public:
    Rows(const StoredArray& array, const Progress& progress);

    // In C order. Rows must not fall.
    std::span<char> bytes(int row);
    const std::vector<double>& numbers(int row);
    std::string text(int row);
    void finish();

private:
    StoredArray m_array;
    Input m_input;
    QByteArray m_row;
    std::vector<double> m_numbers;
    int m_next = 0;
    QByteArray m_whole; // where each row is spread over all of the array
    qint64 m_rowStride = 0;
    std::vector<qint64> m_places; // of row 0's items in m_whole
};

// Fills `column` with a cell for each row: its one value, the value at `place`, or the place of its one 1. Throws
// Error.
RawColumn readColumn(const StoredArray& stored, RawColumn column, const Progress& progress, int place = -1);

} // namespace disenib
