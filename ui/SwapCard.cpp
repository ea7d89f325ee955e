#include "ui/SwapCard.h"

#include "ui/Theme.h"
#include "widgets/ImageGrid.h"

namespace disenib {

SwapCard::SwapCard(const Session& session, Workbench& workbench)
    : Card(tr("Swap grid"), tr("Each row should keep its handwriting, and each column its digit.")) {
    auto* grid = new ImageGrid;
    grid->setObjectName("swapGrid");
    grid->setAccessibleName(tr("Swap grid"));
    body()->addWidget(grid, 1);
    connect(addButton(tr("Other rows"), tr("Take s from other held-out images.")), &QToolButton::clicked, &workbench,
            &Workbench::drawSwapRows);
    connect(&workbench, &Workbench::sceneChanged, this, [&session, &workbench, grid] {
        const QStringList names = classNames(session.run()->data);
        const QList<QImage> sources = picturesOf(workbench.swapGrid().sources.pixels, 56);
        const QList<QImage> swapped = picturesOf(workbench.swapGrid().images, 56);
        ImageGrid::Content content{{}, static_cast<int>(names.size()) + 1, {}, {}, true};
        for (qsizetype row = 0; row < sources.size(); ++row) {
            content.images << sources[row] << swapped.mid(row * names.size(), names.size());
            content.columnLabels = QStringList(tr("s of")) + names;
        }
        grid->setContent(content);
    });
}

} // namespace disenib
