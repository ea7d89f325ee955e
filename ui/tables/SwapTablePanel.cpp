#include "model/storage/TextFormats.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/live/LivePanels.h"
#include "ui/tables/RowGrids.h"

// The Live page's panel that redraws a row with each value of the target.
namespace disenib {
namespace {

QByteArray swapTableCsv(const Selection& selection) {
    const ValueGrid grid = swappedRows(selection);
    QString text = "column";
    for (const QString& label : grid.columnLabels) {
        text += ',' + csvText(label);
    }
    text += '\n';
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        text += csvText(grid.rowLabels[row]);
        for (const ValueGrid::Cell& cell : grid.rows[row]) {
            text += ',' + csvText(cell.text);
        }
        text += '\n';
    }
    return text.toUtf8();
}

QWidget* buildSwapTable(Card* card, const PanelContext& context) {
    auto* table = new ValueTable(tColour);
    table->setObjectName("swapTable");
    table->setAccessibleName(card->accessibleName());
    card->addToHeader(makeClassPager(context.state.editor));
    card->body()->addWidget(table, 1);
    ViewUpdater::attach(card, context.state.editor, Follows::Steering, swappedRows,
                        [table](const ValueGrid& grid) { table->setGrid(grid); });
    return table;
}

Panel swapTablePanel() {
    return {.name = "swap-table",
            .title = translatable("Live", "What changes when y does"),
            .hint = translatable("Live", "What the model associates with the target. It is not a causal effect."),
            .explanation = translatable(
                "Live",
                "The source's s, redrawn with each value of the target. The columns of the data that change most "
                "come first, up to 60 of them. \"All rows\" is the change from the first value to the last, over "
                "300 held-out rows: the mean for a number, and the share of rows for a category. It says how rows "
                "differ in this data, and not what would happen to one if its target were changed."),
            .formula = "R(E_s(x), y)",
            .needs = Needs::RowsAndS,
            .build = buildSwapTable,
            .figure = {.name = "swap-table",
                       .description = translatable("Figures", "a row with each value of the target"),
                       .table = swapTableCsv}};
}

const bool hasSwapTable = swapPanels.add(Needs::Rows, swapTablePanel);

} // namespace
} // namespace disenib
