#include "ui/LivePage.h"

#include "ui/Controls.h"
#include "ui/FiguresCard.h"
#include "ui/ModelCard.h"
#include "ui/PlotsPanel.h"
#include "ui/SheetCard.h"
#include "ui/Theme.h"
#include "ui/TryItCard.h"

namespace disenib {

LivePage::LivePage(Workbench& workbench, Exporter& exporter) {
    auto* model = new ModelCard(workbench.session());
    connect(model, &ModelCard::restartRequested, this, &LivePage::restartRequested);
    setChildrenCollapsible(false);
    setHandleWidth(cardSpacing);
    addWidget(stackOf({{model, 1}, {new FiguresCard(workbench.session()), 0}}));
    addWidget(new PlotsPanel(workbench.session(), exporter));
    addWidget(stackOf({{new TryItCard(workbench), 7}, {makeSwapGrid(workbench, exporter), 5}}));
    setStretchFactor(1, 1);
    setStretchFactor(2, 1);
    setSizes({260, 450, 545});
}

QWidget* LivePage::makeSwapGrid(Workbench& workbench, Exporter& exporter) {
    QToolButton* others = toolButton(tr("Other rows"), tr("Take s from other held-out images."));
    auto* card =
        new SheetCard(workbench, exporter,
                      {"swap-grid",
                       tr("Swap grid"),
                       tr("Each row should keep its style, and each column its class. Click a row to replace it."),
                       Follows::Choices,
                       {makeClassPager(workbench), others}});
    ImageGrid* grid = card->grid();
    grid->makeChoosable();
    connect(others, &QToolButton::clicked, &workbench, &Workbench::drawSwapRows);
    connect(grid, &ImageGrid::chosen, grid, [&workbench, grid](int index) {
        chooseImage(workbench, grid, grid->mapToGlobal(grid->cellRect(index).bottomRight()),
                    [&workbench, row = index / grid->sheet().columns](const Sample& sample) {
                        workbench.choose([&](Choices& choices) { choices.swapRows.at(row) = sample; });
                    });
    });
    return card;
}

} // namespace disenib
