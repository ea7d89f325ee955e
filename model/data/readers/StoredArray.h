#pragma once

#include "model/core/Array.h"
#include "model/data/readers/Input.h"

namespace disenib {

// An array in an IDX or npy file, of which only the header has been read.
struct StoredArray {
    QString name;
    char kind = 'u'; // as NumPy has it: b, u, i or f for numbers, S or U for text
    int itemSize = 1;
    Shape shape;
    std::function<Input()> open; // at its first value
    bool bigEndian = false;
    bool fortranOrder = false;

    [[nodiscard]] bool isText() const { return kind == 'S' || kind == 'U'; }
    [[nodiscard]] double byteCount() const; // it cannot overflow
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
    QByteArray m_whole;           // in Fortran order each row is spread over all of the array
    std::vector<qint64> m_places; // of row 0's items in m_whole
};

// One for each row: its one value, the value in `column`, or the place of its one 1. Throws Error.
std::vector<std::string> readLabels(const StoredArray& array, const Progress& progress, int column = -1);

} // namespace disenib
