#pragma once

#include "model/core/Samples.h"

#include <unordered_map>

// Finding the rows that are copies of others, for the splits of training and of the audit.
namespace disenib {

// For each training row, and then each test row, the first row of its group.
using RowGroups = std::vector<int>;

// Rows with equal keys form a group.
template <typename Key> RowGroups groupsByKey(std::span<const Key> keys) {
    std::unordered_map<Key, int> firstRows;
    RowGroups groups(keys.size());
    for (int row = 0; row < std::ssize(keys); ++row) {
        groups[row] = firstRows.try_emplace(keys[row], row).first->second;
    }
    return groups;
}

int groupCount(const RowGroups& groups);

// Equal rows of a table, or pictures that differ no more than saving one again makes them.
RowGroups groupsOfEqualInputs(const Dataset& data);

// Whether inputs are equal because they have few values to take, as a quantiser's have. Copies of a row are rarer than
// that, or else all equally common.
bool takesFewValues(const RowGroups& equalRows);

// Whether over a tenth of the equal rows differ in the column. True copies would agree in it too.
bool differsAmongEqualRows(const RowGroups& equalRows, std::span<const float> column);

} // namespace disenib
