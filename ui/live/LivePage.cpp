#include "ui/live/LivePanels.h"

// The layout of the Live page.

namespace disenib {

Page livePage() {
    const PagePart lowerRow(40,
                            {{swapGridPanel(), 7}, {swapTablePanel(), 10}, {informationPanel(), 5}, {leakPanel(), 5}});
    return {.name = "live",
            .title = translatable("Pages", "Live"),
            .groupsRun = Qt::Vertical,
            .groups = {{flowPanel(), 60}, lowerRow},
            .drawerTitle = translatable("Pages", "Settings and figures"),
            .drawer = {modelPanel(), metricsPanel(), errorPanel()},
            .makeRoom = {"try-it", "swap-grid", "swap-table"}};
}

} // namespace disenib
