#pragma once

#include "model/live/AppState.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/saving/Figure.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Card.h"
#include "widgets/pictures/ImageGridView.h"

// How panels and pages are declared, and the panel that shows a grid of pictures.
namespace disenib {

// What a panel is built on. It outlives the panel.
struct PanelContext {
    AppState& state;
    std::function<void(const Settings&)> restartWith; // asks first if that would discard work
    std::function<void(const std::function<void()>&)> confirmDiscard;
    std::function<void(const QString&, const DataOptions&)> previewData;
};

// One panel, declared once. Pages, lessons, the View and Save menus and "export --figure" all read this.
struct Panel {
    QString name;
    Wording title;
    Wording hint; // what to look for
    Text explanation;
    QString formula;
    // It is put away for data that does not meet this. For a method that does not, it says what is lacking.
    Needs needs = Needs::Nothing;

    // Fills the card. It returns the widget that the card's Save menu writes, or null if it needs none or has made its
    // own.
    std::function<QWidget*(Card*, const PanelContext&)> build;
    Figure figure;               // how it is drawn with no window, if it can be
    bool hintLinksTerms = false; // to their entries in the glossary

    [[nodiscard]] Card* makeCard(const PanelContext& context) const;
};

// One panel, or parts that lie across the direction of its own row or column. Each has a share of the room.
struct PagePart {
    PagePart(Panel only, int room) : share(room), panel(std::move(only)) {}
    PagePart(int room, std::vector<PagePart> all) : share(room), parts(std::move(all)) {}

    [[nodiscard]] std::vector<Panel> panels() const;

    int share;
    std::optional<Panel> panel;
    std::vector<PagePart> parts;
};

struct Page {
    QString name;
    Wording title;
    Needs needs = Needs::Nothing;
    bool showsRun = true; // otherwise the window hides the controls of the run
    Qt::Orientation groupsRun = Qt::Horizontal;
    std::function<QLayout*(const PanelContext&)> toolbar;
    std::vector<PagePart> groups;
    std::function<bool(const AppState&, const QString& panel)> leavesOut; // of the groups, unless a lesson names it
    Text drawerTitle;
    std::vector<Panel> drawer; // folded away beside the groups, until the user opens it
    QStringList makeRoom;      // the panels that give way to the drawer in a narrow window
};

// An empty view in the card's body, of a size that does not depend on its content.
ImageGridView* addGridView(Card* card, const QString& name, int stretch = 1);

// A panel that shows `grid`, keeps it up to date, and exports it under its own name. `addControls` may be empty.
Panel gridPanel(Panel panel, const Text& description, ImageGrid (*grid)(const Selection&), Follows follows,
                const std::function<void(Card*, ImageGridView*, AppState&)>& addControls = {});

} // namespace disenib
