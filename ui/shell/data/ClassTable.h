#pragma once

#include "model/core/Samples.h"

#include <QTableWidget>

// The data dialog's table of classes.

namespace disenib {

// A row for each class: its name, its counts, and its first few pictures if it has any.
class ClassTable : public QTableWidget {
public:
    ClassTable();

    void showClasses(const Dataset& dataset);

private:
    enum Column : std::uint8_t { Name, TrainCount, TestCount, Pictures, ColumnCount };
    static constexpr int pictureHeight = 34;
    static constexpr int heightWithPictures = pictureHeight + 3;

    void showCounts(Column column, const std::vector<int>& counts);
};

} // namespace disenib
