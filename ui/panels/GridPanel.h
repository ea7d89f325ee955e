#pragma once

#include "ui/controls/ViewUpdater.h"
#include "ui/panels/Panel.h"
#include "widgets/pictures/ImageGridView.h"

// Panels that show a grid of pictures.

namespace disenib {

// An empty view in the card's body, of a size that does not depend on its content.
ImageGridView* addGridView(Card* card, const QString& name, int stretch = 1);

// A panel that shows `grid`, keeps it up to date, and exports it under its own name. `addControls` may be empty.
Panel gridPanel(Panel panel, const Text& description, ImageGrid (*grid)(const Selection&), Follows follows,
                const std::function<void(Card*, ImageGridView*, AppState&)>& addControls = {});

} // namespace disenib
