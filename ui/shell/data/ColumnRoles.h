#pragma once

#include "model/core/Samples.h"

#include <QTableWidget>

// The data dialog's table of columns.

namespace disenib {

// The first rows of some data, under a choice of role for each column.
class ColumnRoles : public QTableWidget {
    Q_OBJECT

public:
    ColumnRoles();

    void setColumns(const std::vector<ColumnReport>& all);

signals:
    void typeChosen(const std::string& column, bool isNumber);
    void chosen(const std::string& column, disenib::Role role);

private:
    static constexpr int roleRow = 0;
    static constexpr int typeRow = 1;
    static constexpr int firstDataRow = 2;

    QWidget* makeRoleBox(const ColumnReport& column);
    QWidget* makeTypeBox(const ColumnReport& column);
    void showFirstCells(int index, const ColumnReport& column);
};

} // namespace disenib
