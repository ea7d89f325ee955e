#include "ui/live/LivePanels.h"

// The layout of the Live page.

namespace disenib {

Page livePage() {
    std::vector<PagePart> lower{{swapGridPanel(), 7}};
    QStringList makeRoom{"try-it", "swap-grid"};
    for (const auto& [needs, swapPanel] : swapPanels.parts()) {
        lower.emplace_back(swapPanel(), 10);
        makeRoom << swapPanel().name;
    }
    lower.insert(lower.end(), {{informationPanel(), 5}, {leakPanel(), 5}});
    return {.name = "live",
            .title = translatable("Pages", "Live"),
            .groupsRun = Qt::Vertical,
            .groups = {{flowPanel(), 60}, PagePart(40, lower)},
            .drawerTitle = translatable("Pages", "Settings and figures"),
            .drawer = {modelPanel(), metricsPanel(), errorPanel()},
            .makeRoom = makeRoom};
}

} // namespace disenib
