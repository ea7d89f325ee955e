#include "model/data/tables/VectorColumns.h"

#include "model/data/Limits.h"
#include "model/data/formats/ArrayRows.h"

// Reads vectors row by row, and stores them column by column.
namespace disenib {
namespace {

// A column gets the cells of a block of rows together, which spares the cache.
void appendVectors(std::vector<RawColumn>& columns, const StoredArray& array, double totalRows,
                   const Progress& progress) {
    constexpr int blockSize = 32;
    const auto count = static_cast<int>(array.shape.front());
    ArrayRows rows(array, progress);
    std::vector<double> block;
    for (int first = 0; first < count; first += blockSize) {
        block.clear();
        for (int row = first; row < std::min(first + blockSize, count); ++row) {
            const std::vector<double>& numbers = rows.numbers(row);
            block.insert(block.end(), numbers.begin(), numbers.end());
        }
        for (std::size_t index = 0; index < columns.size(); ++index) {
            for (std::size_t at = index; at < block.size(); at += columns.size()) {
                columns[index].addNumber(block[at]);
            }
        }
        progress(columns.front().size() / totalRows);
    }
    rows.finish();
}

} // namespace

std::vector<RawColumn> readVectorColumns(const std::vector<StoredArray>& arrays, const Progress& progress) {
    const StoredArray& first = arrays.front();
    const std::int64_t length = first.rowSize();
    double totalRows = 0;
    for (const StoredArray& array : arrays) {
        totalRows += static_cast<double>(array.shape.front());
    }
    requireFewEnoughColumns(first.name, length, maxFeatures);
    requireFitsInMemory(first.name, sizeof(float) * totalRows * static_cast<double>(length));

    std::vector<RawColumn> columns(length, RawColumn(first.key.toStdString(), Role::Input));
    for (std::int64_t index = 0; index < length; ++index) {
        columns[index].name = nameOfItem(columns[index].group, index);
    }
    for (const StoredArray& array : arrays) {
        if (array.rowSize() != length) {
            throw Error(translatable("Data", "The vectors in \"%1\" and \"%2\" differ in length.")
                            .arg(first.name)
                            .arg(array.name));
        }
        appendVectors(columns, array, totalRows, progress);
    }
    return columns;
}

} // namespace disenib
