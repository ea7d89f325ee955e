#pragma once

#include "model/core/Samples.h"

#include <QTableWidget>

namespace disenib {

// The first rows of some data, under a choice of role for each column.
class ColumnRoles : public QTableWidget {
    Q_OBJECT

public:
    ColumnRoles();

    void setColumns(std::vector<ColumnReport> columns);

signals:
    void typeChosen(const std::string& column, bool isNumber);
    void chosen(const std::string& column, disenib::Role role);
};

} // namespace disenib
