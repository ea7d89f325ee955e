#include "ui/shell/data/ColumnRoles.h"

#include <QComboBox>
#include <QHeaderView>

namespace disenib {

ColumnRoles::ColumnRoles() {
    setObjectName("dataColumns");
    setAccessibleName(tr("The first rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    horizontalHeader()->setMaximumSectionSize(14 * fontMetrics().height());
}

void ColumnRoles::setColumns(std::vector<ColumnReport> columns) {
    // Of very many inputs, such as pixels, those at both ends stand for the rest.
    const auto inputs = std::ranges::count(columns, Role::Input, &ColumnReport::role);
    std::erase_if(columns, [inputs, seen = std::make_shared<int>()](const ColumnReport& column) {
        return column.role == Role::Input && inputs > 200 && ++*seen > 5 && *seen <= inputs - 2;
    });
    setRowCount(0);
    setColumnCount(static_cast<int>(columns.size()));
    setRowCount(columns.empty() ? 0 : 2 + static_cast<int>(columns.front().firstCells.size()));
    for (int index = 0; const ColumnReport& column : columns) {
        auto* box = new QComboBox;
        box->setObjectName("role " + QString::fromStdString(column.name));
        box->setAccessibleName(tr("The role of %1").arg(QString::fromStdString(column.name)));
        box->addItems({tr("input"), tr("target"), tr("attribute"), tr("left out"), tr("group")});
        box->setPlaceholderText(column.role == Role::Split ? tr("split") : tr("identifier")); // found, and not chosen
        box->setCurrentIndex(column.role > Role::Group ? -1 : static_cast<int>(column.role));
        connect(
            box, &QComboBox::activated, this, [this, name = column.name](int role) { emit chosen(name, Role(role)); },
            Qt::QueuedConnection);
        setCellWidget(0, index, box);
        auto* type = new QComboBox;
        type->setObjectName("type " + QString::fromStdString(column.name));
        type->setAccessibleName(tr("The type of %1").arg(QString::fromStdString(column.name)));
        type->addItems({tr("category"), tr("number")});
        type->setPlaceholderText(column.type == "date" ? tr("date") : tr("text"));
        type->setCurrentIndex(column.type == "number" ? 1 : column.type == "category" ? 0 : -1);
        connect(
            type, &QComboBox::activated, this,
            [this, name = column.name](int place) { emit typeChosen(name, place == 1); }, Qt::QueuedConnection);
        setCellWidget(1, index, type);
        setHorizontalHeaderItem(index, new QTableWidgetItem(QString::fromStdString(column.name)));
        for (int row = 2; row < rowCount() && row - 2 < std::ssize(column.firstCells); ++row) {
            auto* cell = new QTableWidgetItem(QString::fromStdString(column.firstCells[row - 2]));
            const QColor tint = column.role == Role::Target      ? QColor(42, 125, 212, 50)
                                : column.role == Role::Attribute ? QColor(224, 112, 20, 40)
                                                                 : Qt::transparent;
            cell->setBackground(tint);
            cell->setFlags(column.role >= Role::Ignored ? Qt::NoItemFlags : Qt::ItemIsEnabled);
            setItem(row, index, cell);
        }
        resizeColumnToContents(index++);
    }
    resizeRowToContents(0);
    resizeRowToContents(1);
}

} // namespace disenib
