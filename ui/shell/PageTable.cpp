#include "ui/shell/PageTable.h"

namespace disenib {

const std::vector<Page>& pageTable() {
    static const std::vector<Page> table{livePage(), latentsPage(), handwritingPage(), claimsPage(), auditPage()};
    return table;
}

const std::vector<Panel>& exportablePanels() {
    static const std::vector<Panel> panels = [] {
        std::vector<Panel> found;
        for (const Page& page : pageTable()) {
            std::ranges::copy(PagePart(0, page.groups).panels(), std::back_inserter(found));
            std::ranges::copy(page.drawer, std::back_inserter(found));
        }
        std::erase_if(found, [](const Panel& panel) { return panel.figure.name.isEmpty(); });
        found.push_back({.needs = Needs::ImagesAndS, .figure = replayFigure()});
        return found;
    }();
    return panels;
}

const Panel& findExportable(const QString& figureName) {
    const auto found =
        std::ranges::find(exportablePanels(), figureName, [](const Panel& panel) { return panel.figure.name; });
    if (found == exportablePanels().end()) {
        throw UsageError(translatable("Figures", "There is no figure \"%1\". \"disenib export --help\" lists them.")
                             .arg(figureName));
    }
    return *found;
}

} // namespace disenib
