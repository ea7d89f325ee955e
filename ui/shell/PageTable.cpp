#include "ui/shell/PageTable.h"

// Lists the pages, and finds the panels that the command line can draw.

namespace disenib {
namespace {

std::vector<Panel> collectExportablePanels() {
    std::vector<Panel> panels;
    for (const Page& page : pageTable()) {
        const std::vector<Panel> grouped = PagePart(0, page.groups).panels();
        panels.insert(panels.end(), grouped.begin(), grouped.end());
        panels.insert(panels.end(), page.drawer.begin(), page.drawer.end());
    }
    std::erase_if(panels, [](const Panel& panel) { return panel.figure.name.isEmpty(); });
    panels.push_back({.needs = Needs::ImagesAndS, .figure = replayFigure()});
    return panels;
}

} // namespace

const std::vector<Page>& pageTable() {
    static const std::vector<Page> table{livePage(),        exactPage(),  latentsPage(),
                                         handwritingPage(), claimsPage(), auditPage()};
    return table;
}

const std::vector<Panel>& exportablePanels() {
    static const std::vector<Panel> panels = collectExportablePanels();
    return panels;
}

const Panel& findExportable(const QString& figureName) {
    for (const Panel& panel : exportablePanels()) {
        if (panel.figure.name == figureName) {
            return panel;
        }
    }
    throw UsageError(
        translatable("Figures", "There is no figure \"%1\". \"disenib export --help\" lists them.").arg(figureName));
}

} // namespace disenib
