#pragma once

#include "model/data/columns/RawColumn.h"
#include "model/data/formats/StoredArray.h"

// Reads the values of a stored array.
namespace disenib {

// Goes through an array along its first dimension. It holds one row at a time, unless the file spreads each row over
// all of the array. Throws Error.
class ArrayRows {
public:
    ArrayRows(const StoredArray& array, const Progress& progress);

    // Each gives one row in C order, which lasts until the next call. `row` must not fall from call to call.
    std::span<char> bytes(int row);
    const std::vector<double>& numbers(int row);
    std::string text(int row);

    // Checks that the rest of the array is there, and no more.
    void finish();

private:
    StoredArray m_array;
    ByteStream m_input;
    QByteArray m_row;
    std::vector<double> m_numbers;
    int m_nextRow = 0;

    // Only where the rows are spread.
    QByteArray m_whole;
    qint64 m_rowStride = 0;
    std::vector<qint64> m_places; // of the items of row 0 in m_whole
};

// `column` with a cell added for each row: the value at `place`, or else the row's only value, or the place of its only
// 1. Throws Error.
RawColumn readColumn(StoredArray array, RawColumn column, const Progress& progress, std::optional<int> place = {});

} // namespace disenib
