#pragma once

#include "model/live/AppState.h"
#include "ui/shared/Figure.h"
#include "widgets/Card.h"

namespace disenib {

// What a panel is built on. It outlives the panel.
struct PanelContext {
    AppState& state;
    std::function<void(const Settings&)> restartWith; // asks first if that would discard work
};

// One panel, declared once. Pages, lessons, the View and Save menus and "export --figure" all read this.
struct Panel {
    QString name;
    Text title;
    Text titleForDigits; // where it differs
    Text hint;           // what to look for
    Text explanation;
    QString formula;
    Ability needs = Ability::ShowCodes;
    bool isDetail = false; // put away in projector mode
    // Fills the card. It returns the Plot or ImageGridView that the card's Save menu writes, or null.
    std::function<QWidget*(Card*, const PanelContext&)> build;
    Figure figure; // how it is drawn with no window, if it can be

    [[nodiscard]] Card* makeCard(const PanelContext& context) const;
};

// A page is its panels in groups, which are columns or rows. Each group and each panel has a share of the room.
struct Page {
    struct Group {
        int share;
        std::vector<std::pair<Panel, int>> panels;
    };

    QString name;
    Text title;
    Text titleForDigits;
    Qt::Orientation groupsRun = Qt::Horizontal;
    std::function<QLayout*(const PanelContext&)> toolbar;
    std::vector<Group> groups;
};

} // namespace disenib
