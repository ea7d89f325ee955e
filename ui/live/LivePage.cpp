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
    // The page has three forms: for DisenIB, for a method without s, and for two runs.
    const auto leavesOut = [](const AppState& state, const QString& panel) {
        const bool hasS = !state.session.run() || state.session.run()->has(Needs::S);
        if (state.pinned() || panel == "side-by-side") {
            return state.pinned().has_value() != (panel == "side-by-side");
        }
        return hasS == panel.startsWith("bottleneck");
    };
    const std::vector<PagePart> upper{
        {flowPanel(), 1}, {bottleneckMapPanel(), 1}, {bottleneckPlanePanel(), 1}, {pinnedPanel(), 1}};
    return {.name = "live",
            .title = translatable("Pages", "Live"),
            .groupsRun = Qt::Vertical,
            .toolbar = makeKnobs,
            .groups = {PagePart(60, upper), PagePart(40, lower)},
            .leavesOut = leavesOut,
            .drawerTitle = translatable("Pages", "Advanced"),
            .drawer = {modelPanel(), metricsPanel(), errorPanel()},
            .makeRoom = makeRoom};
}

} // namespace disenib
