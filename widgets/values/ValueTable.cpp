#include "widgets/values/ValueTable.h"

#include "widgets/parts/Labels.h"
#include "widgets/parts/Parts.h"

#include <QHeaderView>

// Shows a grid of texts.

namespace disenib {

ValueTable::ValueTable(const QColor& tint) : m_tint(tint) {
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setStyleSheet(
        "QHeaderView, QHeaderView::section, QTableCornerButton::section { background: palette(base); border: 0 }"
        " QHeaderView::section:horizontal { font-weight: 600 }"
        " QHeaderView::section:vertical { color: gray; padding-right: 6px }");
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(4 * fontMetrics().height());
}

void ValueTable::setGrid(const ValueGrid& grid) {
    setRowCount(static_cast<int>(grid.rows.size()));
    setColumnCount(static_cast<int>(grid.columnLabels.size()));
    setHorizontalHeaderLabels(grid.columnLabels);
    const int widestLabel = 9 * fontMetrics().height();
    QStringList rowLabels;
    for (const QString& label : grid.rowLabels) {
        rowLabels << fontMetrics().elidedText(label, Qt::ElideMiddle, widestLabel);
    }
    setVerticalHeaderLabels(rowLabels);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const auto& [text, emphasis] = grid.rows[row][column];
            auto* cell = new QTableWidgetItem(text);
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setToolTip(plainTip(grid.rowLabels[row] + ": " + text));
            cell->setBackground(withAlpha(m_tint, 0.45F * static_cast<float>(std::clamp(emphasis, 0.0, 1.0))));
            setItem(row, column, cell);
        }
    }
    fitCells();
}

void ValueTable::fitCells() {
    const int line = fontMetrics().height();
    const int evenShare = viewport()->height() / std::max(rowCount(), 1);
    verticalHeader()->setDefaultSectionSize(std::clamp(evenShare, line + 1, 2 * line));
}

void ValueTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitCells();
}

} // namespace disenib
