#include "ui/shell/data/ColumnRoles.h"

#include <QComboBox>
#include <QHeaderView>

// Shows each column's first cells, under boxes for its role and its type.

namespace disenib {
namespace {

// Of very many inputs, such as pixels, those at both ends stand for the rest.
std::vector<ColumnReport> withoutMiddleInputs(const std::vector<ColumnReport>& columns) {
    constexpr int mostInputs = 200;
    constexpr int keptAtStart = 5;
    constexpr int keptAtEnd = 2;
    const auto inputCount = std::ranges::count(columns, Role::Input, &ColumnReport::role);
    if (inputCount <= mostInputs) {
        return columns;
    }
    std::vector<ColumnReport> kept;
    int inputsSeen = 0;
    for (const ColumnReport& column : columns) {
        if (column.role == Role::Input) {
            ++inputsSeen;
            if (inputsSeen > keptAtStart && inputsSeen <= inputCount - keptAtEnd) {
                continue;
            }
        }
        kept.push_back(column);
    }
    return kept;
}

QColor tintOfRole(Role role) {
    switch (role) {
    case Role::Target:
        return {42, 125, 212, 50}; // blue
    case Role::Attribute:
        return {224, 112, 20, 40}; // orange
    default:
        return Qt::transparent;
    }
}

} // namespace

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

void ColumnRoles::setColumns(const std::vector<ColumnReport>& all) {
    const std::vector<ColumnReport> columns = withoutMiddleInputs(all);
    setRowCount(0);
    setColumnCount(static_cast<int>(columns.size()));
    setRowCount(columns.empty() ? 0 : firstDataRow + static_cast<int>(columns.front().firstCells.size()));
    for (int index = 0; index < columnCount(); ++index) {
        const ColumnReport& column = columns[index];
        setCellWidget(roleRow, index, makeRoleBox(column));
        setCellWidget(typeRow, index, makeTypeBox(column));
        setHorizontalHeaderItem(index, new QTableWidgetItem(QString::fromStdString(column.name)));
        showFirstCells(index, column);
        resizeColumnToContents(index);
    }
    resizeRowToContents(roleRow);
    resizeRowToContents(typeRow);
}

// Its signal is queued, like the type box's, because the answer to a choice deletes the box.
QWidget* ColumnRoles::makeRoleBox(const ColumnReport& column) {
    const QString name = QString::fromStdString(column.name);
    auto* box = new QComboBox;
    box->setObjectName("role " + name);
    box->setAccessibleName(tr("The role of %1").arg(name));
    box->addItems({tr("input"), tr("target"), tr("attribute"), tr("left out"), tr("group")}); // in the order of Role
    // The reader finds these two roles, and the user cannot choose them.
    box->setPlaceholderText(column.role == Role::Split ? tr("split") : tr("identifier"));
    box->setCurrentIndex(column.role > Role::Group ? -1 : static_cast<int>(column.role));
    const auto choose = [this, key = column.name](int index) { emit chosen(key, Role(index)); };
    connect(box, &QComboBox::activated, this, choose, Qt::QueuedConnection);
    return box;
}

QWidget* ColumnRoles::makeTypeBox(const ColumnReport& column) {
    const QString name = QString::fromStdString(column.name);
    const QStringList types{"category", "number"};
    auto* box = new QComboBox;
    box->setObjectName("type " + name);
    box->setAccessibleName(tr("The type of %1").arg(name));
    box->addItems({tr("category"), tr("number")});
    box->setPlaceholderText(column.type == "date" ? tr("date") : tr("text"));
    box->setCurrentIndex(static_cast<int>(types.indexOf(QString::fromStdString(column.type))));
    const auto choose = [this, types, key = column.name](int index) { emit typeChosen(key, types[index] == "number"); };
    connect(box, &QComboBox::activated, this, choose, Qt::QueuedConnection);
    return box;
}

void ColumnRoles::showFirstCells(int index, const ColumnReport& column) {
    const int count = std::min(rowCount() - firstDataRow, static_cast<int>(column.firstCells.size()));
    for (int row = 0; row < count; ++row) {
        auto* cell = new QTableWidgetItem(QString::fromStdString(column.firstCells[row]));
        cell->setBackground(tintOfRole(column.role));
        cell->setFlags(column.role >= Role::Ignored ? Qt::NoItemFlags : Qt::ItemIsEnabled);
        setItem(firstDataRow + row, index, cell);
    }
}

} // namespace disenib
