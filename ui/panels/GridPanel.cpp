#include "ui/panels/GridPanel.h"

// Panels that show a grid of pictures.

namespace disenib {

ImageGridView* addGridView(Card* card, const QString& name, int stretch) {
    auto* view = new ImageGridView;
    view->setObjectName(name);
    view->setAccessibleName(card->accessibleName());
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->body()->addWidget(view, stretch);
    return view;
}

Panel gridPanel(Panel panel, const Text& description, ImageGrid (*grid)(const Selection&), Follows follows,
                const std::function<void(Card*, ImageGridView*, AppState&)>& addControls) {
    // Every grid is drawn from s, so that is added to what the panel asks for.
    panel.needs = panel.needs == Needs::ImageClasses ? Needs::ImageClassesAndS : Needs::ImagesAndS;
    panel.figure.name = panel.name;
    panel.figure.description = description;
    panel.figure.grid = grid;
    panel.build = [=](Card* card, const PanelContext& context) {
        ImageGridView* view = addGridView(card, card->key());
        if (addControls) {
            addControls(card, view, context.state);
        }
        ViewUpdater::attach(card, context.state.editor, follows, grid,
                            [view](const ImageGrid& made) { view->setGrid(made); });
        return view;
    };
    return panel;
}

} // namespace disenib
